#pragma once

#include <functional>

#include "classic/career/career.h"

namespace srps::test {

/// data/, loaded once.
const Content& content();

/// The action that moves a career on, buying one root and using nothing. In a match it looks at the rival's
/// hidden throw, and picks for `wanted`.
CareerAction riggedAction(const Career& career, Outcome wanted);

/// Takes every rival's skills and items, so that the throws alone decide.
void disarmRivals(Career& career);

/// A career against disarmed rivals, whose matches go as the test says.
struct RiggedCareer {
  explicit RiggedCareer(std::uint64_t seed = 1);

  /// Takes rigged actions until the career has left its phase and reached `phase`.
  void playTo(CareerPhase phase, Outcome wanted = Outcome::Win);
  /// From anywhere before the match to its result.
  void playMatch(Outcome wanted) { playTo(CareerPhase::MatchResult, wanted); }
  /// Wins every match until the one at `tier` with `playersLeft`, and stops at its bracket.
  void winUntil(int tier, int playersLeft);

  Career state;
  CareerEvents events;
};

}  // namespace srps::test
