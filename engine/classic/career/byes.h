#pragma once

#include "classic/career/state.h"

namespace srps {

/// Before a season: skips that many of its first tournaments, for the runner-up's points of each.
struct TakeBye {
  int tournaments = 0;
  bool operator==(const TakeBye&) const = default;
};

/// How many tournaments may be skipped this season: those below the highest final of the last. A final that
/// was itself skipped counts.
int byesEarned(const Career& career);

int pointsForBye(const Content& content, int tournaments);

}  // namespace srps
