#pragma once

#include <vector>

#include "classic/career/state.h"

namespace srps {

/// The milestones earned by ending a season at `rank`, as indices into Content::milestones.
/// `honours` holds that season's tournaments but not yet the season itself.
std::vector<int> milestonesReached(const Content& content, const Honours& honours, int rank);

/// How many times the player has taken `place` at `tier`.
int timesPlaced(const Honours& honours, int tier, int place);

}  // namespace srps
