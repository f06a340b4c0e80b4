#pragma once

#include "classic/match/hooks.h"

// What more than one family does.
namespace srps {

/// Tells the holder the opponent's strategy, or a false one. Returns false if the read was blocked.
bool readStrategy(const Context& reader);

/// The opponent's pick as it was made, which is what hints are about.
Throw opposingPick(const Query& effect);
/// Tells the holder one throw that the opponent has not picked, if they have picked.
void ruleOneOut(const Context& effect);

void payRewards(const Context& effect);
void payOnWin(const Context& effect);

bool hasOneCooling(const Query& effect);

}  // namespace srps
