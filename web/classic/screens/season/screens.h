#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

Screen preSeasonScreen();
Screen bracketScreen(const Classic& opener);
Screen tournamentSummaryScreen();

Screen seasonSummaryScreen();
Screen standingsScreen();
Screen careerEndScreen();
/// The career's story, page by page, and then the credits.
Screen epilogueScreen(const Classic& opener);

}  // namespace srps::web::classic
