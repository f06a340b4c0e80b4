#pragma once

#include "classic/npc/npc.h"

namespace srps {

/// The skill to declare before picking, if any.
std::optional<EffectId> chooseSkill(const Table& table, Seat seat, const Temperament& temperament);

/// The counter to the skill that the opponent has just declared, if the NPC thinks of one.
std::optional<EffectId> chooseAnswer(const Table& table, Seat seat, const Temperament& temperament);

}  // namespace srps
