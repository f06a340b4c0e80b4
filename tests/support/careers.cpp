#include "support/careers.h"

#include <stdexcept>

#include "classic/effects/behaviours.h"
#include "classic/kit/build.h"
#include "classic/match/match.h"
#include "support/words.h"

namespace srps::test {

const Content& content() {
  static const Content loaded = loadContent(builtInFiles());
  return loaded;
}

CareerAction riggedAction(const Career& career, Outcome wanted) {
  const Progress& progress = career.progress;
  if (progress.phase == CareerPhase::TreeChoice)
    return ChooseTree{career.identity.trees.empty() ? Tree::Mind : Tree::Fortune};
  if (isTraining(progress.phase))
    return progress.kit.skills.empty()
               ? CareerAction(AddSkill{*skillsOf(content(), career.identity.trees.front()).begin()})
               : LockIn{};
  if (progress.phase != CareerPhase::Match) return Proceed{};
  const MatchState& match = career.tournament->match->state;
  if (promptFor(content(), match, playerSeat) != Prompt::None) return legalActions(content(), career).back();
  if (match.phase == MatchPhase::GutCheck) return Ready{};
  Throw own = Throw::Rock;
  while (outcomeOf(own, *match.seats[rivalSeat].thisRound.pick) != wanted) own = counterTo(own);
  return Pick{own};
}

void disarmRivals(Career& career) {
  for (RivalState& rival : career.world.rivals) rival.kit = {};
  if (career.tournament && career.tournament->match)
    career.tournament->match->state.seats[rivalSeat].kit = {};
}

RiggedCareer::RiggedCareer(std::uint64_t seed) : state(newCareer(content(), {"Alex", "female_1"}, seed)) {}

void RiggedCareer::playTo(CareerPhase phase, Outcome wanted) {
  for (bool hasLeft = state.progress.phase != phase; !hasLeft || state.progress.phase != phase;) {
    disarmRivals(state);
    if (const Verdict refused = apply(content(), state, riggedAction(state, wanted), events)) {
      throw std::logic_error(inEnglish(reasonOf(refused)));
    }
    hasLeft = hasLeft || state.progress.phase != phase;
  }
}

void RiggedCareer::winUntil(int tier, int playersLeft) {
  const auto isThere = [&] {
    if (state.progress.phase != CareerPhase::Bracket) return false;
    const Bracket& bracket = state.tournament->bracket;
    return state.tournament->tier == tier && bracket.playersLeft(bracket.roundsPlayed()) == playersLeft;
  };
  while (!isThere()) playTo(CareerPhase::Bracket);
}

}  // namespace srps::test
