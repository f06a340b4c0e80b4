#pragma once

#include <algorithm>
#include <span>

#include "core/throw.h"

namespace srps {

/// One reveal between the person being studied and whoever they were playing.
struct Exchange {
  Throw person;
  Throw opponent;
  bool opensMatch;

  bool operator==(const Exchange&) const = default;
};

namespace oracle {

/// The last exchange is 1 ago. The first stands in for any before it. `history` is not empty.
constexpr Exchange ago(std::span<const Exchange> history, std::size_t rounds) {
  return history[history.size() - std::min(rounds, history.size())];
}

}  // namespace oracle
}  // namespace srps
