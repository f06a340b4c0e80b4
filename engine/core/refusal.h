#pragma once

#include <optional>
#include <string_view>

namespace srps {

/// Why an action is not allowed, as a sentence for the player. It refers to a string literal.
struct Refusal {
  std::string_view reason;
};

/// Empty when the action is allowed.
using Verdict = std::optional<Refusal>;

inline Verdict require(bool holds, std::string_view otherwise) {
  return holds ? Verdict() : Refusal{otherwise};
}

}  // namespace srps
