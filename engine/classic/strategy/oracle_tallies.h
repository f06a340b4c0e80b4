#pragma once

#include "classic/strategy/oracle_exchange.h"
#include "classic/strategy/oracle_lean.h"

namespace srps::oracle {

/// Predictors that count what was thrown in situations like the present one: frequencies, transitions, and
/// the same of the opponent's throws, for a person who is second-guessing them.
class Tallies {
 public:
  static constexpr std::size_t tableCount = 19;
  /// Each table is kept twice, with a short memory and a long one.
  static constexpr std::size_t leanCount = 2 * tableCount;

  /// Finds the situation that follows `history`, which is not empty, and gives each predictor's opinion.
  void predict(std::span<const Exchange> history, std::span<Lean, leanCount> leans);
  /// Counts what was thrown in the situation that `predict` last found.
  void count(const Exchange& exchange);

 private:
  static constexpr std::size_t rowCount = 91;

  /// Fading counts of throws, by their steps from an origin.
  using Counts = std::array<std::uint16_t, 3>;
  struct Row {
    Counts recent;
    Counts lasting;
  };
  struct Place {
    std::uint8_t row;
    Throw origin;
  };

  std::array<Row, rowCount> rows_{};
  std::array<Place, tableCount> places_{};
};

}  // namespace srps::oracle
