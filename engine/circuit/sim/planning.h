#pragma once

#include "circuit/sim/bots.h"

namespace srps::circuit {

/// The expert between bouts: the changes that the judge likes, or when there are none, the stop's own choice.
std::vector<Action> planBuild(const Run& run, Style style);

}  // namespace srps::circuit
