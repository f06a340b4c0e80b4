#pragma once

#include "core/throw.h"

namespace srps::oracle {

/// 1 in the oracle's fixed-point numbers.
constexpr int unit = 1024;

/// One predictor's opinion: how far each throw's probability is above a third, in `unit`s.
using Lean = Per<Throw, int>;

/// `votes` are in `unit`s, and total under a million. Few votes give a weak opinion.
constexpr Lean leanFrom(const ThrowCounts& votes) {
  constexpr int doubt = 2 * unit;
  const int total = totalOf(votes);
  const int share = unit * unit * 64 / (total + doubt);
  Lean lean;
  for (const Throw sign : every<Throw>()) lean[sign] = (votes[sign] - total / 3) * share / (unit * 64);
  return lean;
}

/// 0 if the throws are the same, 1 if `to` beats `from` and 2 if it loses to it.
constexpr int stepsBetween(Throw from, Throw to) {
  return (static_cast<int>(to) - static_cast<int>(from) + 3) % 3;
}

constexpr Throw stepped(Throw from, int steps) {
  return static_cast<Throw>((static_cast<int>(from) + steps) % 3);
}

}  // namespace srps::oracle
