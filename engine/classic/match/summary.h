#pragma once

#include <vector>

#include "classic/match/events.h"

// What can be worked out from a match's public events.
namespace srps {

/// A finished round, from one seat's side.
struct RoundSummary {
  int round = 0;
  Throw own = Throw::Rock;
  Throw opposing = Throw::Rock;
  Outcome outcome = Outcome::Tie;
  bool forShow = false;  ///< an effect decided it, and the throws were made to fit
  bool erased = false;
  bool followsRestart = false;  ///< it is the first since the score went back to nothing

  bool operator==(const RoundSummary&) const = default;
};

/// Oldest first.
std::vector<RoundSummary> roundsOf(const MatchLog& log, Seat seat);

/// Adds the throws of a match that were really thrown, with the seat whose `rounds` they are as the person.
void addExchanges(std::vector<Exchange>& history, const std::vector<RoundSummary>& rounds);

/// After the last of these events.
Score scoreOf(const MatchLog& log);

/// One competitor's throws over a match, a season or a career.
struct ThrowStats {
  ThrowCounts thrown;
  ThrowCounts won;
  Throw streakThrow = Throw::Rock;
  int streak = 0;  ///< how many times running the latest throw has been made

  /// Leaves out rounds that were erased, and throws that were for show.
  void add(const std::vector<RoundSummary>& rounds);

  /// The three shares add up to 100, or are all 0.
  ThrowCounts sharePercents() const;
  /// Empty for a throw that was never made.
  std::optional<int> winPercent(Throw sign) const;
  /// Empty unless one throw leads alone.
  std::optional<Throw> favourite() const;

  bool operator==(const ThrowStats&) const = default;
};

/// Rounded to the nearest. `whole` is positive.
constexpr int percentOf(int part, int whole) { return (part * 100 + whole / 2) / whole; }

}  // namespace srps
