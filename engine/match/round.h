#pragma once

#include "match/table.h"

// The round pipeline, the same for both seats. Only match.cpp calls it.
namespace srps {

void beginRound(const Table& table);

/// Moves on through: B picks, A picks, A's Gut Check, B's Gut Check, resolution, the next round.
void passTurn(const Table& table);

}  // namespace srps
