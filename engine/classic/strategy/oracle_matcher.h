#pragma once

#include "classic/strategy/oracle_exchange.h"
#include "classic/strategy/oracle_lean.h"

namespace srps::oracle {

/// Predicts that history repeats: each earlier stretch that resembles the latest one votes for the throw that
/// came next, and a longer or more recent match has more votes.
class HistoryMatcher {
 public:
  enum class Compares : std::uint8_t { Person, BothSides };

  explicit HistoryMatcher(Compares compares) : compares_(compares) {}

  /// Call once each time that `history` grows by an exchange.
  Lean extendAndPredict(std::span<const Exchange> history);

 private:
  /// Further back, a match is too stale to be worth the time.
  static constexpr std::size_t reach = 48;

  Compares compares_;
  /// For each distance, how many of the latest exchanges equal those that far before them.
  std::array<std::uint8_t, reach + 1> lengths_{};
};

}  // namespace srps::oracle
