#include "match/view.h"

#include <algorithm>
#include <iterator>

namespace srps {

MatchView viewOf(const MatchState& state, const MatchLog& log, Seat seat) {
  MatchView view{seat, state.format, state.round, state.phase, state.score, state.seats[seat].pick, {}};
  std::ranges::copy_if(log, std::back_inserter(view.events),
                       [seat](const MatchEvent& event) { return event.isVisibleTo(seat); });
  return view;
}

}  // namespace srps
