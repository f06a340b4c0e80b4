#pragma once

#include "match/events.h"
#include "match/state.h"

namespace srps {

/// What one seat may know of a match. The opponent's pick and strategy are not in it.
struct MatchView {
  Seat seat = Seat::A;
  MatchFormat format;
  int round = 0;
  MatchPhase phase = MatchPhase::Selection;
  Score score;
  std::optional<Throw> pick;
  MatchLog events;

  bool operator==(const MatchView&) const = default;
};

MatchView viewOf(const MatchState& state, const MatchLog& log, Seat seat);

}  // namespace srps
