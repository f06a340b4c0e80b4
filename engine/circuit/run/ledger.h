#pragma once

#include "circuit/bout/events.h"

namespace srps::circuit {

/// What a run has done so far.
struct Ledger {
  /// Harm, by the key of the ability that did it.
  using Shares = std::map<std::string, int, std::less<>>;
  /// The keys of harm that no ability did.
  static constexpr std::string_view fatigue = "fatigue";
  static constexpr std::string_view overheal = "overheal";

  Per<Count, int> counts;
  Shares dealt;
  Shares taken;       ///< in the latest bout
  int bestRound = 0;  ///< the most life taken from a crew in one

  void add(Count count, int amount = 1) { counts[count] = std::min(counts[count] + amount, mostAmount); }
  void noteRound(const Events& events);

  bool operator==(const Ledger&) const = default;
};

/// The largest first.
std::vector<std::pair<std::string, int>> largestOf(const Ledger::Shares& shares, int most);

}  // namespace srps::circuit
