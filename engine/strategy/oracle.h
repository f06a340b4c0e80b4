#pragma once

#include <span>
#include <vector>

#include "core/dice.h"
#include "strategy/oracle_exchange.h"

namespace srps {

/// Learns one person's play and throws what does best against it. See docs/oracle.md.
class Oracle {
 public:
  static constexpr std::size_t longestHistory = 300;

  Oracle() = default;
  /// The oracle whose `history()` this is. Of a longer one it keeps the end. A history does not record a
  /// match with no exchange yet, so call `beginMatch` again if one had just begun.
  explicit Oracle(std::span<const Exchange> history);

  /// The next exchange opens a match, as the very first always does. Calling it twice changes nothing.
  void beginMatch() { opening_ = true; }
  void observe(Throw person, Throw opponent);
  /// What to throw against the person next.
  Throw choose(Dice& dice) const;

  /// Oldest first, and at most `longestHistory`. It is all that a save needs.
  const std::vector<Exchange>& history() const { return history_; }

  bool operator==(const Oracle& other) const {
    return history_ == other.history_ && opening_ == other.opening_;
  }

 private:
  std::vector<Exchange> history_;
  bool opening_ = true;
};

}  // namespace srps
