#pragma once

#include <vector>

#include "classic/kit/kit.h"
#include "classic/kit/odds.h"
#include "core/dice.h"

// Which items a build gets. These perks are numbers in the skills' records, and need no hooks.
namespace srps {

struct Collector {
  const Content& content;
  SkillSet skills;
  SeatKind kind;
};

/// What a round win drops, and a reward that is "or better".
inline constexpr Reward roundDrop{.orBetter = true};

int slotsOf(const Content& content, SkillSet skills);

std::vector<EffectId> dealLoadout(const Collector& collector, Dice& dice);

/// One more item of that tier, from any tree. If the slots are full, the first of the lowest tier makes way.
void addToLoadout(const Collector& collector, Tier tier, std::vector<EffectId>& items, Dice& dice);

/// For winning the nth decided round of a match. Each whole 100% is a sure drop.
Odds dropOdds(const Content& content, SkillSet skills, int decidedRound);
int rollDropCount(const Odds& odds, Dice& dice);

/// One item of a reward, as the different items to choose it from: usually just one.
std::vector<EffectId> drawOffer(const Collector& collector, const Reward& reward, Dice& dice);

/// The skill that gives a second copy of an item that has just been earned, if one does this time.
std::optional<EffectId> rollDuplicate(const Content& content, SkillSet skills, EffectId item, Dice& dice);

}  // namespace srps
