#pragma once

#include "classic/match/view.h"

namespace srps {

/// One sentence of Jessie's on a match that the seat has lost: the most useful true thing that it could have
/// known at the time.
Message debriefOf(const Content& content, const MatchView& match);

}  // namespace srps
