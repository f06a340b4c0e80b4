#pragma once

#include "classic/match/table.h"

// The round pipeline, the same for both seats.
namespace srps {

/// Opens the round that `state.round` numbers.
void beginRound(const Table& table);

/// Moves on through: B picks, A picks, A's Gut Check, B's Gut Check, resolution, the next round.
void passTurn(const Table& table);

}  // namespace srps
