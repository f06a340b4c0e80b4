#pragma once

#include <functional>
#include <mutex>

namespace srps {

/// One for each core.
int availableThreads();

/// Calls `work` once with each number below `count`, on that many threads, the caller's among them. It stops
/// early if a call throws, and throws the same.
void forEachInParallel(int count, int threads, const std::function<void(int)>& work);

/// Adds up `totalsOf` each number below `count`. `onProgress` is told how many are done, by one thread at a
/// time.
template <class Totals>
Totals sumInParallel(int count, int threads, const std::function<Totals(int)>& totalsOf,
                     const std::function<void(int)>& onProgress = {}) {
  Totals sum;
  int done = 0;
  std::mutex mutex;
  forEachInParallel(count, threads, [&](int number) {
    const Totals one = totalsOf(number);
    const std::scoped_lock lock(mutex);
    sum.add(one);
    if (onProgress) onProgress(++done);
  });
  return sum;
}

}  // namespace srps
