#pragma once

#include "circuit/run/run.h"

namespace srps::circuit {

/// Between bouts: whatever looks best just now, with a rest when life is low.
Action buildGreedily(const Run& run, Dice& dice);

}  // namespace srps::circuit
