#pragma once

#include <span>

#include "classic/kit/kit.h"
#include "core/dice.h"

// What an NPC does while the player is not watching.
namespace srps {

std::vector<Tree> treesOf(const Rival& rival);

/// The points that the rival has had by the start of that season, without any from finals.
int allowanceOf(const Content& content, const Rival& rival, int season = 1);

/// Spends what is left of `points` on legal skills, and never sells any. An ordinary rival buys at random,
/// the primary root first. A champion follows a plan, after the next counter to any tree that it is
/// `against`.
void growBuild(const Content& content, const Rival& rival, SkillSet& skills, int points, Dice& dice,
               std::optional<Tree> against = std::nullopt);

/// The kit with which the rival starts a season.
Kit freshKit(const Content& content, const Rival& rival, SkillSet skills, Dice& dice);

/// What a match that is settled by a single roll does to a kit: the oldest item is spent, and each round that
/// was won rolls its drops. `roundsWon` numbers them among the decided rounds, from 1.
void wearKit(const Content& content, Kit& kit, std::span<const int> roundsWon, Dice& dice);

/// Adds what the NPC's first strategy throws in that many rounds against a random opponent.
void tallyThrows(const Content& content, const Rival& rival, int rounds, ThrowCounts& tally, Dice& dice);

}  // namespace srps
