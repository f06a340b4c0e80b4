#pragma once

#include "classic/career/state.h"

namespace srps {

/// A finished match as the player saw it, a throw at a time. Its one secret told is which reads were false.
struct Replay {
  MatchLog events;
  std::vector<std::size_t> throwEnds;   ///< how many events have come by the end of each throw
  std::vector<std::size_t> falseReads;  ///< places in `events`
};

Replay replayOf(const MatchLog& log);

}  // namespace srps
