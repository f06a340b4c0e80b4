#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace srps {

/// Why something is not allowed. Making one costs nothing, since the rules make millions.
struct Refusal {
  std::string_view
      reason;  ///< a string literal: a sentence for the player, which may hold {count} and {limit}
  int count = 0;
  int limit = 0;
};

/// Empty when it is allowed.
using Verdict = std::optional<Refusal>;

inline Verdict require(bool holds, std::string_view otherwise) {
  return holds ? Verdict() : Refusal{otherwise};
}

/// The sentence with its numbers filled in; empty if there is no refusal.
std::string reasonOf(const Verdict& verdict);

}  // namespace srps
