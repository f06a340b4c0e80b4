#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

Screen preSeasonScreen();
Screen bracketScreen();
Screen tournamentSummaryScreen();
Screen celebrationScreen();
Screen seasonSummaryScreen();
Screen standingsScreen();
Screen careerEndScreen();

}  // namespace srps::web::classic
