#pragma once

#include "match/table.h"

namespace srps {

/// Acts for `seat`, through the same door as anyone, until the turn is the other seat's or the match is over.
void playNpcTurns(const Table& table, Seat seat);

}  // namespace srps
