#pragma once

#include <vector>

namespace srps {

/// The days on which the daily challenge was finished. They may come in any order, so that a day played under
/// a wrong clock harms no other.
struct Streak {
  struct Run {
    int first = 0;
    int last = 0;

    bool operator==(const Run&) const = default;
  };

  static constexpr int maxRuns = 100;

  std::vector<Run> runs;  ///< in order, with a day missed between each and the next
  int best = 0;

  bool has(int day) const;
  /// Days running. A streak lasts through the day after its last.
  int lengthOn(int today) const;
  void add(Run days);

  bool operator==(const Streak&) const = default;
};

}  // namespace srps
