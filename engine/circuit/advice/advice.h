#pragma once

#include "circuit/advice/judge.h"
#include "circuit/run/run.h"

// What Jessie suggests, and why.
namespace srps::circuit {

struct Advice {
  int index = 0;  ///< of the ring on offer, or of the step
  Message text;
};

/// Empty if no ring on offer would help.
std::optional<Advice> adviceOnRings(Sight sight);
/// Empty if no step can be taken.
std::optional<Advice> adviceOnPaths(const Run& run);
/// What to try next, once the run is lost.
Message adviceOnDefeat(Sight sight);

/// How the build would score with one more relic or step.
float scoreWith(Sight sight, const Perk& perk);
/// The kinds of the run's rings that have a named pair with that kind, each with the first such pair.
std::vector<std::pair<int, const Pair*>> partnersOf(Sight sight, int kind);

}  // namespace srps::circuit
