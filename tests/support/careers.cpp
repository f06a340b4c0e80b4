#include "support/careers.h"

#include <stdexcept>

#include "content/load.h"

namespace srps::test {

const Content& content() {
  static const Content loaded = loadContent(builtInFiles());
  return loaded;
}

CareerAction riggedAction(const Career& career, Outcome wanted) {
  if (career.progress.phase != CareerPhase::Match) return Proceed{};
  const MatchState& match = career.tournament->match->state;
  if (match.phase == MatchPhase::GutCheck) return Ready{};
  Throw own = Throw::Rock;
  while (outcomeOf(own, *match.seats[rivalSeat].pick) != wanted) own = counterTo(own);
  return Pick{own};
}

RiggedCareer::RiggedCareer(std::uint64_t seed) : state(newCareer(content(), {"Alex", "female_1"}, seed)) {}

void RiggedCareer::playTo(CareerPhase phase, Outcome wanted) {
  for (bool hasLeft = state.progress.phase != phase; !hasLeft || state.progress.phase != phase;) {
    if (const Verdict refused = apply(content(), state, riggedAction(state, wanted), events)) {
      throw std::logic_error(std::string(refused->reason));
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
