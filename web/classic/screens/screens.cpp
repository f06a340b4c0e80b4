#include "classic/screens/screens.h"

namespace srps::web {
namespace {

Screen screenFor(CareerPhase phase) {
  switch (phase) {
    case CareerPhase::TreeChoice: return treeChoiceScreen();
    case CareerPhase::Training:
    case CareerPhase::Tuning: return skillTreeScreen();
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

Transition transitionInto(CareerPhase phase) {
  if (phase == CareerPhase::Match || phase == CareerPhase::Finished) return Transition::Iris;
  return phase == CareerPhase::MatchResult || phase == CareerPhase::PreSeason ? Transition::Checkerboard
                                                                              : Transition::Wipe;
}

}  // namespace

void showCareer(Game& game) {
  game.later([&game](Profiles&) {
    const CareerPhase phase = game.career().progress().phase;
    game.show(withJessie(screenFor(phase)), transitionInto(phase));
  });
}

void showSideGame(Game& game, const SideGame& side) {
  game.later([side](Profiles& profiles) {
    side.contest->beginMatch();
    profiles.changeSideGames(side.note);
  });
  game.setSideGame(side);
  game.show(matchScreen(), Transition::Iris);
}

void leaveSideGame(Game& game) {
  game.setSideGame(std::nullopt);
  game.show(titleScreen());
  game.sideGame()->onLeave(game);
}

void advance(Game& game, const CareerAction& action) {
  game.play(action);
  showCareer(game);
}

}  // namespace srps::web
