#pragma once

#include "classic/match/hooks.h"

// Counters aim at tags, never at names. An attempt faces blocks first, the active one before the passive, and
// only then whatever would turn it.
namespace srps {

/// Rolls the opponent's blocks that aim at `tag`, and logs the one that holds.
bool isBlocked(const Context& attempt, Tag tag);

/// Rolls the opponent's effects that turn `tag`, and logs the one that does. The caller carries out the turn.
bool isTurned(const Context& attempt, Tag tag);

bool isAimedAt(const Effect& counter, const Effect& attempt);

/// Tells each seat of the secret counters that worked on it.
void discloseDeceptions(const Table& table);

}  // namespace srps
