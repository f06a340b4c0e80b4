#pragma once

#include <span>

#include "classic/npc/npc.h"

namespace srps {

/// The item to use before picking, if any: the oldest that would do some good, when the policy calls for one.
std::optional<EffectId> chooseItem(const Table& table, Seat seat, const Temperament& temperament);

/// An item that lets an exposed NPC change its throw, if it holds one.
std::optional<EffectId> chooseEscape(const Table& table, Seat seat);

/// The place of the first of the highest tier.
int bestOf(const Content& content, std::span<const EffectId> items);

/// The oldest of the lowest tier, if `incoming` is of a higher one.
std::optional<int> slotToGiveUp(const Content& content, std::span<const EffectId> held, EffectId incoming);

}  // namespace srps
