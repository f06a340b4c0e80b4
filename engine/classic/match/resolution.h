#pragma once

#include "classic/match/table.h"

namespace srps {

struct Resolution {
  ThrowsRevealed reveal;
  std::optional<Seat> winner{};
  bool erased = false;
  bool endsMatch = false;
};

/// Decides a round in which both seats are ready, the same way for both. In order:
///
/// 1. A throw for the whole match, on which nothing else counts.
/// 2. Declared skills are cancelled, then stolen.
/// 3. Forced wins; else gambles, each through its counters; else the throws.
/// 4. A loss that was not forced may be rescued to a tie.
/// 5. A tie of the throws may be broken, through its counters.
/// 6. A loss that was not forced may be erased.
Resolution resolve(const Table& table);

}  // namespace srps
