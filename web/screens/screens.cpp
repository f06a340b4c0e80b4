#include "screens/screens.h"

namespace srps::web {
namespace {

Screen screenFor(CareerPhase phase) {
  switch (phase) {
    case CareerPhase::PreSeason: return preSeasonScreen();
    case CareerPhase::Bracket: return bracketScreen();
    case CareerPhase::Match: return matchScreen();
    case CareerPhase::MatchResult: return matchResultScreen();
    case CareerPhase::TournamentSummary: return tournamentSummaryScreen();
    case CareerPhase::SeasonSummary: return seasonSummaryScreen();
    case CareerPhase::Standings: return standingsScreen();
    case CareerPhase::Finished: break;
  }
  return careerEndScreen();
}

}  // namespace

void showCareer(Game& game) {
  game.later([&game](Profiles&) { game.show(screenFor(game.career().progress().phase)); });
}

void advance(Game& game, const CareerAction& action) {
  game.play(action);
  showCareer(game);
}

}  // namespace srps::web
