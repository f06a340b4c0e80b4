#pragma once

#include "classic/career/state.h"
#include "classic/match/table.h"

namespace srps::test {

/// Any build of two trees, with every slot filled.
Contender randomContender(SeatKind kind, Dice& dice);
/// Between a player in seat A and an NPC.
LiveMatch randomMatch(RandomStream& dice);
Table tableOf(LiveMatch& match);

}  // namespace srps::test
