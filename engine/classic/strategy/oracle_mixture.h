#pragma once

#include "classic/strategy/oracle_panel.h"

namespace srps::oracle {

/// The fitted constants, in `unit`s: a network that scores one throw from its clues. Each gate is a weighted
/// sum of the clues that counts only when it is positive.
struct Weights {
  static constexpr std::size_t gateCount = 16;
  /// No weight is further from zero, so that no sum leaves 32 bits.
  static constexpr int largest = 8 * unit;
  using Row = std::array<std::int16_t, clueCount>;

  Row direct;
  std::array<Row, gateCount> gates;
  std::array<std::int16_t, gateCount> gateWorth;
  /// How often people start with each throw. They add up to one `unit`.
  Per<Throw, std::int16_t> opening;
};
static_assert(sizeof(Weights) <= 4096);

extern const Weights fittedWeights;  // NOLINT(bugprone-dynamic-static-initializers): it is constinit

/// In proportion to the probability that the person makes each throw next.
using Forecast = Per<Throw, int>;

Forecast forecastWithinMatch(const Weights& weights, const Per<Throw, Clues>& clues);

/// From how people open, how this person has opened, and what they throw in general.
Forecast forecastOpening(const Weights& weights, std::span<const Exchange> history);

/// The throw with the most expected wins minus losses; among equals, the first.
Throw bestReplyTo(const Forecast& forecast);

}  // namespace srps::oracle
