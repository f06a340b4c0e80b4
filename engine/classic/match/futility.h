#pragma once

#include "classic/match/view.h"

// The rules let anyone waste a skill or an item. A person is stopped where they could have known.
namespace srps {

/// Why using it now is certain to do nothing, going only by what the seat can see; empty if it may do
/// something.
Verdict futilityOf(const Content& content, const MatchState& state, Seat seat, EffectId effect);

/// The seat's view, in which whatever is futile is refused too.
MatchView advisedViewOf(const Content& content, const MatchState& state, const MatchLog& log, Seat seat);

}  // namespace srps
