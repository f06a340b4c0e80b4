#pragma once

#include <span>
#include <vector>

#include "classic/strategy/oracle_mixture.h"
#include "core/dice.h"

namespace srps {

/// Learns one person's play and throws what does best against it. See docs/oracle.md.
class Oracle {
 public:
  static constexpr std::size_t longestHistory = 300;
  /// A full history loses this many of its oldest exchanges at once, because the rest must be learnt again.
  static constexpr std::size_t forgottenAtOnce = 100;

  Oracle() = default;
  /// The oracle whose `history()` this is. Of a longer one it keeps the end. A history does not record a
  /// match with no exchange yet, so call `beginMatch` again if one had just begun. Other `weights` are for
  /// cross-validation, and must outlive it.
  explicit Oracle(std::span<const Exchange> history, const oracle::Weights& weights = oracle::fittedWeights);

  /// The next exchange opens a match, as the very first always does. Calling it twice changes nothing.
  void beginMatch() { opening_ = true; }
  void observe(Throw person, Throw opponent);
  /// What to throw against the person next. It rolls only while the person is outguessing it.
  Throw choose(Dice& dice) const;

  /// Oldest first, and at most `longestHistory`. It is all that a save needs.
  const std::vector<Exchange>& history() const { return history_; }

  bool operator==(const Oracle& other) const {
    return history_ == other.history_ && opening_ == other.opening_;
  }

 private:
  /// It throws at random while its best guesses for this many rounds, thrown or not, are that far behind.
  static constexpr std::size_t roundsJudged = 16;
  static constexpr int outguessedBy = 5;

  void relearn();
  void judgeGuess(std::span<const Exchange> before, const Exchange& exchange);
  Throw bestGuess(std::span<const Exchange> learnt, bool opening) const;

  const oracle::Weights* weights_ = &oracle::fittedWeights;
  std::vector<Exchange> history_;
  bool opening_ = true;

  // These follow from the history.
  oracle::Panel panel_;
  std::array<std::int8_t, roundsJudged> results_{};  ///< a ring of 1 for a win, 0 and -1
};

}  // namespace srps
