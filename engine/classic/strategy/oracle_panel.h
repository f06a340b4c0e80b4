#pragma once

#include "classic/strategy/oracle_matcher.h"
#include "classic/strategy/oracle_tallies.h"

namespace srps::oracle {

constexpr std::size_t clueCount = 64;

/// All that speaks for or against one throw being the person's next. Each is within 2 `unit`s of zero.
using Clues = std::array<std::int16_t, clueCount>;

/// All the predictors, and how well each has been doing. Nothing here is fitted: it gathers the clues that
/// the mixture weighs.
class Panel {
 public:
  /// Call once each time that `history` grows by an exchange.
  void learn(std::span<const Exchange> history);

  /// For a round in the same match as the end of `history`, which was last learnt.
  Per<Throw, Clues> clues(std::span<const Exchange> history) const;

 private:
  static constexpr std::size_t predictorCount = Tallies::leanCount + 2;
  using Leans = std::array<Lean, predictorCount>;

  /// Fixed Share (Herbster and Warmuth, 1998): a predictor's weight grows with the probability that it gave
  /// to what happened, and some weight is dealt out afresh each round, because people change their plans.
  class Trust {
   public:
    /// `boldness` is in `unit`s, and under 3. One part in `patience` is dealt out.
    Trust(int boldness, int patience);
    void reward(const Leans& leans, Throw thrown);
    int blend(const Leans& leans, Throw sign) const;

   private:
    int boldness_;
    int patience_;
    std::array<int, predictorCount> weights_{};
  };

  Tallies tallies_;
  HistoryMatcher personMatcher_{HistoryMatcher::Compares::Person};
  HistoryMatcher exchangeMatcher_{HistoryMatcher::Compares::BothSides};
  Leans leans_{};
  Trust fickleTrust_{unit * 27 / 10, 8};
  Trust steadyTrust_{unit * 3 / 2, 100};

  /// Fading averages of the person's results. Someone who is winning keeps to their plan.
  int recentForm_ = 0;
  int lastingForm_ = 0;
  int tieRate_ = 0;
};

}  // namespace srps::oracle
