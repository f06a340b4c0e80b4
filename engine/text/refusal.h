#pragma once

#include <optional>

#include "text/message.h"

namespace srps {

/// Why something is not allowed. Making one costs nothing, since the rules make millions.
struct Refusal {
  Phrase reason;  ///< a sentence for the player, which may hold {count} and {limit}
  int count = 0;
  int limit = 0;

  bool operator==(const Refusal&) const = default;
};

/// Empty when it is allowed.
using Verdict = std::optional<Refusal>;

inline Verdict require(bool holds, Phrase otherwise) { return holds ? Verdict() : Refusal{otherwise}; }

/// Empty if there is no refusal.
Message reasonOf(const Verdict& verdict);

}  // namespace srps
