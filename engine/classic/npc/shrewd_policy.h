#pragma once

#include "classic/match/table.h"

// How a champion uses its kit. It goes by the score, by what is running, and by the counters that it has run
// into: never by the opponent's skills, items, cooldowns or pick.
namespace srps {

/// Still one a throw at most.
std::optional<EffectId> chooseItemShrewdly(const Table& table, Seat seat);
std::optional<EffectId> chooseSkillShrewdly(const Table& table, Seat seat);

}  // namespace srps
