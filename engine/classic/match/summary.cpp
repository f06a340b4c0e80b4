#include "classic/match/summary.h"

#include <algorithm>

namespace srps {

std::vector<RoundSummary> roundsOf(const MatchLog& log, Seat seat) {
  std::vector<RoundSummary> rounds;
  RoundSummary current;
  for (const MatchEvent& event : log) {
    if (const auto* began = event.as<RoundBegan>()) current.round = began->round;
    if (event.as<MatchRestarted>() != nullptr) current.followsRestart = true;
    if (const auto* reveal = event.as<ThrowsRevealed>()) {
      current.own = reveal->throws[seat];
      current.opposing = reveal->throws[opposite(seat)];
      current.forShow = reveal->forShow;
    }
    if (const auto* settled = event.as<RoundSettled>()) {
      current.outcome = outcomeFor(seat, settled->winner);
      current.erased = settled->erased;
      rounds.push_back(current);
      current.followsRestart = false;
    }
  }
  return rounds;
}

void addExchanges(std::vector<Exchange>& history, const std::vector<RoundSummary>& rounds) {
  bool opensMatch = true;
  for (const RoundSummary& round : rounds) {
    if (!round.forShow && !round.erased)
      history.push_back({round.own, round.opposing, std::exchange(opensMatch, false)});
  }
}

Score scoreOf(const MatchLog& log) {
  Score score;
  for (const MatchEvent& event : log) {
    if (const auto* settled = event.as<RoundSettled>()) score = settled->score;
    if (event.as<MatchRestarted>() != nullptr) score = {};
  }
  return score;
}

void ThrowStats::add(const std::vector<RoundSummary>& rounds) {
  for (const RoundSummary& round : rounds) {
    if (round.forShow || round.erased) continue;
    ++thrown[round.own];
    if (round.outcome == Outcome::Win) ++won[round.own];
    streak = round.own == streakThrow ? streak + 1 : 1;
    streakThrow = round.own;
  }
}

ThrowCounts ThrowStats::sharePercents() const {
  ThrowCounts shares;
  const int total = totalOf(thrown);
  if (total == 0) return shares;
  ThrowCounts remainders;
  for (const Throw sign : every<Throw>()) {
    shares[sign] = thrown[sign] * 100 / total;
    remainders[sign] = thrown[sign] * 100 % total;
  }
  while (totalOf(shares) < 100) {
    const auto largest = std::ranges::max_element(remainders.values);
    ++shares.values[largest - remainders.values.begin()];
    *largest = 0;
  }
  return shares;
}

std::optional<int> ThrowStats::winPercent(Throw sign) const {
  if (thrown[sign] == 0) return std::nullopt;
  return percentOf(won[sign], thrown[sign]);
}

std::optional<Throw> ThrowStats::favourite() const {
  const auto most = std::ranges::max_element(thrown.values);
  if (std::ranges::count(thrown.values, *most) > 1) return std::nullopt;
  return static_cast<Throw>(most - thrown.values.begin());
}

}  // namespace srps
