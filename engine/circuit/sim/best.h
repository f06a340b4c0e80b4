#pragma once

#include <iterator>

namespace srps::circuit {

/// A copy of the first of those that score highest. Each is scored once. `options` is not empty.
template <class Options, class Score>
auto bestOf(const Options& options, const Score& scoreOf) {
  auto best = std::begin(options);
  auto highest = scoreOf(*best);
  for (auto option = std::next(best); option != std::end(options); ++option) {
    const auto score = scoreOf(*option);
    if (score <= highest) continue;
    best = option;
    highest = score;
  }
  return *best;
}

}  // namespace srps::circuit
