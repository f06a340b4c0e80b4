#pragma once

#include "core/chance.h"
#include "core/throw.h"

namespace srps::expert {

/// A weight for each throw: a probability, or a likelihood.
using Spread = Per<Throw, double>;

inline constexpr Spread evenSpread{{1.0 / 3, 1.0 / 3, 1.0 / 3}};

constexpr double fractionOf(Chance chance) { return static_cast<double>(chance.basisPoints) / Chance::scale; }

/// `chance` on one throw, and the rest shared by the others.
constexpr Spread peakAt(Throw sign, double chance = 1) {
  Spread spread{{(1 - chance) / 2, (1 - chance) / 2, (1 - chance) / 2}};
  spread[sign] = chance;
  return spread;
}

constexpr double sumOf(const Spread& spread) {
  return spread.values[0] + spread.values[1] + spread.values[2];
}

constexpr Spread times(Spread spread, const Spread& other) {
  for (const Throw sign : every<Throw>()) spread[sign] *= other[sign];
  return spread;
}

/// `other` with that chance, else `usual`.
constexpr Spread mixed(Spread usual, const Spread& other, double chance) {
  for (const Throw sign : every<Throw>()) usual[sign] += (other[sign] - usual[sign]) * chance;
  return usual;
}

constexpr Spread normalised(const Spread& spread) {
  const double sum = sumOf(spread);
  return sum > 0 ? times(spread, {{1 / sum, 1 / sum, 1 / sum}}) : evenSpread;
}

}  // namespace srps::expert
