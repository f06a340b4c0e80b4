#pragma once

#include "classic/match/hooks.h"

// What more than one family does.
namespace srps {

/// Tells the holder the opponent's strategy, or a false one. Returns false if the read was blocked.
bool readStrategy(const Context& reader);

void payRewards(const Context& effect);
void payOnWin(const Context& effect);

bool hasOneCooling(const Query& effect);

}  // namespace srps
