#include "parallel/threads.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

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

}  // namespace srps
