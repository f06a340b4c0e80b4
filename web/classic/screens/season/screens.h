#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

Screen preSeasonScreen();
Screen bracketScreen(const Classic& opener);
Screen tournamentSummaryScreen();

Screen seasonSummaryScreen();
Screen standingsScreen();
Screen careerEndScreen();

}  // namespace srps::web::classic
