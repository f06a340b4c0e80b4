// Times a season of the rivals' world under Node, compiled as the game is. It keeps its own time, because the
// packaged Google Benchmark is native only and would leave out the first season, which runs before the JIT.
#include <chrono>
#include <cstdio>

#include "classic/effects/behaviours.h"
#include "world_season.h"

int main() try {
  const srps::Content content = srps::loadContent(srps::builtInFiles());
  srps::bench::WorldSeasons seasons(content);
  std::vector<double> times(1000);
  for (double& milliseconds : times) {
    const auto start = std::chrono::steady_clock::now();
    seasons.playOne();
    milliseconds =
        std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  }
  const double first = times.front();
  std::ranges::sort(times);
  std::printf("seasons/world in wasm: median %.2f ms, 99th percentile %.2f ms, first %.2f ms\n",
              times[times.size() / 2], times[times.size() * 99 / 100], first);
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
