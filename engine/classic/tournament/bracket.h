#pragma once

#include <optional>
#include <string>
#include <vector>

#include "classic/match/state.h"
#include "classic/tournament/field.h"

namespace srps {

/// One match of a bracket. Seat A is the upper line.
struct Pairing {
  Per<Seat, std::optional<CompetitorId>> competitors;  ///< empty until the round before is played
  std::optional<Score> score;                          ///< empty until this one is

  std::optional<Seat> seatOf(CompetitorId id) const;
  std::optional<CompetitorId> winner() const;
  std::optional<CompetitorId> loser() const;
};

/// A knockout with standard pairing: 1 plays N, and seeds 1 and 2 can meet only in the final.
/// Rounds count from 0.
struct Bracket {
  std::vector<CompetitorId> seeds;         ///< top seed first; a power of two
  std::vector<std::vector<Score>> scores;  ///< of each round played, from the top of the bracket down

  int rounds() const;
  int roundsPlayed() const { return sizeOf(scores); }
  bool isFinished() const { return roundsPlayed() == rounds(); }
  int playersLeft(int round) const;

  /// From 1. `id` is in the field.
  int seedOf(CompetitorId id) const;
  Pairing pairing(int round, int index) const;
  /// Which pairing of `round` is on the competitor's way to the final, whether or not they get there.
  int pathIndex(CompetitorId id, int round) const;
  Pairing finalPairing() const { return pairing(rounds() - 1, 0); }

  bool operator==(const Bracket&) const = default;
};

MatchFormat formatOf(const MatchRules& rules, int playersLeft);

/// "Final", "Semifinals", "Elite Eight", "Sweet Sixteen", "Round of 32".
Message roundName(int playersLeft);

/// "Regional Semifinals"
Message roundName(const TournamentRules& tournament, int playersLeft);

}  // namespace srps
