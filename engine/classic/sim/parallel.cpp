#include "classic/sim/parallel.h"

namespace srps {

SimTotals simulateCareersInParallel(const Content& content, const SimPlan& plan, int threads,
                                    const std::function<void(int)>& onProgress) {
  const CareerSimulator simulator(content, plan);
  return sumInParallel<SimTotals>(
      plan.careers, threads, [&](int number) { return simulator.totalsOf(number); }, onProgress);
}

}  // namespace srps
