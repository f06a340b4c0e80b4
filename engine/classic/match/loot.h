#pragma once

#include "classic/match/actions.h"
#include "classic/match/hooks.h"

// An item's way to the inventory: drawn, chosen if there is a choice, perhaps doubled, then stowed or
// overflowing.
namespace srps {

/// For winning the round that has just been scored.
void rollRoundDrops(const Table& table, Seat winner);

/// Pays the reward once for each running copy of the effect.
void payReward(const Context& effect, const Reward& reward);

/// Into a free slot, or else the overflow.
void stow(const Table& table, Seat seat, EffectId item);

void takeOffer(const Table& table, Seat seat, TakeOffer action);
void replaceItem(const Table& table, Seat seat, ReplaceItem action);
void discardOverflow(const Table& table, Seat seat);

/// Drops whatever awaits the seat's decision, without asking: for when no match is left to use it in.
void forgoLoot(const Table& table, Seat seat);

}  // namespace srps
