#pragma once

#include "modes/contest.h"

// One match with any build, for trying things out. No points are counted, and all three trees are open.
namespace srps {

int slotsFor(const Content& content, const ExhibitionSetup& setup);

/// Adds an item; adds a skill with those above it; or drops a skill that is there with those below it. The
/// oldest items go if there is then no room for them.
void choose(const Content& content, ExhibitionSetup& setup, EffectId effect);

/// Against that rival's first-season self.
ContestPlan exhibitionPlan(const Content& content, const ExhibitionSetup& setup, std::uint64_t seed);

}  // namespace srps
