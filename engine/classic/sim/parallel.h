#pragma once

#include "classic/sim/careers.h"
#include "parallel/threads.h"

namespace srps {

/// Gives what `simulateCareers` gives. `onProgress` is told how many careers are done, by one thread at a
/// time.
SimTotals simulateCareersInParallel(const Content& content, const SimPlan& plan, int threads,
                                    const std::function<void(int)>& onProgress = {});

}  // namespace srps
