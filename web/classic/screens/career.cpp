#include "classic/screens/career.h"

#include "app/screens.h"
#include "classic/screens/jessie/screens.h"
#include "classic/screens/match/screens.h"
#include "classic/screens/season/screens.h"
#include "classic/screens/training/screens.h"

namespace srps::web::classic {
namespace {

Screen screenFor(const Classic& mode, CareerPhase phase) {
  switch (phase) {
    case CareerPhase::TreeChoice: return treeChoiceScreen();
    case CareerPhase::Training:
    case CareerPhase::Tuning: return skillTreeScreen();
    case CareerPhase::PreSeason: return preSeasonScreen();
    case CareerPhase::Bracket: return bracketScreen(mode);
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

void showCareer(Classic& mode) {
  mode.setSource(careerSource(mode));
  mode.later([&mode] {
    const CareerPhase phase = mode.career().progress().phase;
    mode.show(withJessie(screenFor(mode, phase)), transitionInto(phase));
  });
}

void leaveCareer(Classic& mode, const Screen& next) {
  mode.setSource(nullptr);
  mode.show(titleScreen());
  if (next) mode.visit(next);
}

void advance(Classic& mode, const CareerAction& action) {
  mode.play(action);
  showCareer(mode);
}

}  // namespace srps::web::classic
