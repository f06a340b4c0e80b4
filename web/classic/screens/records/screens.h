#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

Screen menuDialog();
Screen careerScreen(const Classic& opener);
Screen trophyCaseScreen();
Screen rankingsScreen();
Screen fullFieldScreen();
Screen scoutingBookScreen(const Classic& opener);
Screen scoutPageScreen(ScoutPage page);
Screen historyScreen(const Classic& opener);
/// `index` is among the career's finished matches.
Screen replayScreen(const Classic& mode, int index);
Screen careerCardScreen();

}  // namespace srps::web::classic
