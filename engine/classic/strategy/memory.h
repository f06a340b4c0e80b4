#pragma once

#include <array>
#include <optional>

#include "classic/content/content.h"
#include "classic/strategy/oracle.h"
#include "core/throw.h"

namespace srps {

/// All that a strategy remembers of the match so far. It is kept whichever strategy is in use, so a switch
/// inherits the history.
struct StrategyMemory {
  static constexpr int recentLength = 8;

  ThrowCounts seen;                          ///< the opponent's throws in this match
  ThrowCounts seenEarlier;                   ///< and in their earlier matches of this tournament
  std::array<Throw, recentLength> recent{};  ///< the last of `seen`, newest first
  int throwsMade = 0;
  std::optional<Throw> winningThrow;  ///< the last throw to win, until a round is lost
  std::optional<Throw> chosenThrow;   ///< what puristRandom has settled on
  bool tilted = false;
  bool switched = false;
  std::optional<Oracle> oracle;  ///< only for a playbook that has it, as it is costly to keep

  /// After a wipe, triggers count from the round and the lead that it found.
  bool wiped = false;
  int roundsBeforeWipe = 0;
  int leadAtWipe = 0;
  int blindThrows = 0;  ///< for which strategies that study the opponent can only guess

  bool operator==(const StrategyMemory&) const = default;
};

/// What is left after a wipe in that round, with that lead.
StrategyMemory wipedMemory(int round, int lead);

/// One reveal, from the side of whoever remembers it.
struct Observation {
  Throw own;
  std::optional<Throw> opposing;  ///< empty if the throw was only for show
  Outcome outcome;
  int lead;  ///< own score minus the opponent's, this round included
};

void remember(const StrategyRules& rules, StrategyMemory& memory, const Observation& observation);

}  // namespace srps
