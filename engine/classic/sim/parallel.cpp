#include "classic/sim/parallel.h"

#include <atomic>
#include <future>
#include <mutex>
#include <thread>

namespace srps {

int availableThreads() { return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1); }

void forEachInParallel(int count, int threads, const std::function<void(int)>& work) {
  std::atomic<int> next = 0;
  const auto takeTurns = [&] {
    try {
      for (int number = next++; number < count; number = next++) work(number);
    } catch (...) {
      next = count;
      throw;
    }
  };
  std::vector<std::future<void>> others(std::max(std::min(threads, count) - 1, 0));
  for (std::future<void>& other : others) other = std::async(std::launch::async, takeTurns);
  takeTurns();
  for (std::future<void>& other : others) other.get();
}

SimTotals simulateCareersInParallel(const Content& content, const SimPlan& plan, int threads,
                                    const std::function<void(int)>& onProgress) {
  const CareerSimulator simulator(content, plan);
  SimTotals totals;
  std::mutex mutex;
  forEachInParallel(plan.careers, threads, [&](int number) {
    const SimTotals career = simulator.totalsOf(number);
    const std::scoped_lock lock(mutex);
    totals.add(career);
    if (onProgress) onProgress(static_cast<int>(totals.careers));
  });
  return totals;
}

}  // namespace srps
