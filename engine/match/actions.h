#pragma once

#include <variant>

#include "core/throw.h"

namespace srps {

/// Commits to a throw, and ends one's part in the selection phase.
struct Pick {
  Throw sign = Throw::Rock;
  bool operator==(const Pick&) const = default;
};

/// Ends one's part in Gut Check.
struct Ready {
  bool operator==(const Ready&) const = default;
};

using MatchAction = std::variant<Pick, Ready>;

}  // namespace srps
