#include "classic/strategy/oracle_mixture.h"

namespace srps::oracle {
namespace {

int weigh(const Weights::Row& row, const Clues& clues) {
  int sum = 0;
  for (std::size_t i = 0; i < clueCount; ++i) sum += row[i] * clues[i];
  return sum / unit;
}

/// The logarithm of the throw's probability, give or take a constant.
std::int64_t scoreOf(const Weights& weights, const Clues& clues) {
  std::int64_t gated = 0;
  for (std::size_t i = 0; i < Weights::gateCount; ++i) {
    gated += std::int64_t{weights.gateWorth[i]} * std::max(0, weigh(weights.gates[i], clues));
  }
  return weigh(weights.direct, clues) + gated / unit;
}

/// e to the power of minus `shortfall`, as (1 - x/32)^32, in 32768ths.
int decayed(std::int64_t shortfall) {
  constexpr int one = 32 * unit;
  int value = one - static_cast<int>(std::min<std::int64_t>(shortfall, one));
  for (int squaring = 0; squaring < 5; ++squaring) value = value * value / one;
  return value;
}

}  // namespace

Forecast forecastWithinMatch(const Weights& weights, const Per<Throw, Clues>& clues) {
  Per<Throw, std::int64_t> scores;
  for (const Throw sign : every<Throw>()) scores[sign] = scoreOf(weights, clues[sign]);
  const std::int64_t best = std::ranges::max(scores.values);
  Forecast forecast;
  for (const Throw sign : every<Throw>()) forecast[sign] = decayed(best - scores[sign]);
  return forecast;
}

Forecast forecastOpening(const Weights& weights, std::span<const Exchange> history) {
  // The data has one opening for each person, so these cannot be fitted. Each is worth so many openings.
  constexpr int worthOfPeople = 3;
  constexpr int worthOfOtherThrows = 2;
  constexpr int openingsRemembered = 8;

  ThrowCounts openings;
  ThrowCounts throws;
  for (const Exchange& exchange : history) {
    ++throws[exchange.person];
    if (!exchange.opensMatch) continue;
    for (int& count : openings.values) count -= count / openingsRemembered;
    openings[exchange.person] += unit;
  }
  Forecast forecast;
  for (const Throw sign : every<Throw>()) {
    forecast[sign] = worthOfPeople * weights.opening[sign] + openings[sign] +
                     worthOfOtherThrows * unit * throws[sign] / (totalOf(throws) + 10);
  }
  return forecast;
}

Throw bestReplyTo(const Forecast& forecast) {
  return std::ranges::max(every<Throw>(), {}, [&](Throw reply) {
    return forecast[victimOf(reply)] - forecast[counterTo(reply)];
  });
}

}  // namespace srps::oracle
