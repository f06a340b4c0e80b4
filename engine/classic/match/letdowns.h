#pragma once

#include "classic/match/hooks.h"
#include "classic/match/resolution.h"

// Tells a person why a hint was wrong, or why what they spent did nothing. None of it changes the match.
namespace srps {

/// Just after the reveal of throws that count.
void explainHints(const Table& table, const Per<Seat, Throw>& shown);

/// Once the round is decided: the skill and the one-round items that were spent on it.
void explainSpending(const Table& table, const Resolution& result);

/// As the match ends: the longer-lasting items that were used in it and never came into play.
void explainUnneeded(const Table& table);

/// Tells the holder alone, if they are a person.
void reportLetdown(const Context& effect, Letdown why, std::optional<EffectId> because = std::nullopt);

}  // namespace srps
