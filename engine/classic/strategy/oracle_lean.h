#pragma once

#include "core/throw.h"

namespace srps::oracle {

/// 1 in the oracle's fixed-point numbers.
constexpr int unit = 1024;

/// One predictor's opinion: how far each throw's probability is above a third, in `unit`s.
using Lean = Per<Throw, int>;

/// Turns votes, in `unit`s, into leans. Few votes give a weak opinion.
class Poll {
 public:
  /// `total` is the votes for all three throws, and is under a million.
  explicit constexpr Poll(int total) : evenShare_(total / 3), worth_(unit * precision / (total + doubt)) {}

  constexpr int leanOf(int votes) const { return (votes - evenShare_) * worth_ / precision; }

 private:
  static constexpr int doubt = 2 * unit;
  static constexpr int precision = 1 << 16;

  int evenShare_;
  int worth_;
};

/// 0 if the throws are the same, 1 if `to` beats `from` and 2 if it loses to it.
constexpr int stepsBetween(Throw from, Throw to) {
  return (static_cast<int>(to) - static_cast<int>(from) + 3) % 3;
}

}  // namespace srps::oracle
