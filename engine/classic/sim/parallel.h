#pragma once

#include <functional>

#include "classic/sim/careers.h"

namespace srps {

/// One for each core.
int availableThreads();

/// Calls `work` once with each number below `count`, on that many threads, the caller's among them. It stops
/// early if a call throws, and throws the same.
void forEachInParallel(int count, int threads, const std::function<void(int)>& work);

/// Gives what `simulateCareers` gives. `onProgress` is told how many careers are done, by one thread at a
/// time.
SimTotals simulateCareersInParallel(const Content& content, const SimPlan& plan, int threads,
                                    const std::function<void(int)>& onProgress = {});

}  // namespace srps
