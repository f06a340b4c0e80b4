#pragma once

#include <span>

#include "classic/kit/kit.h"
#include "core/dice.h"

// What an NPC does while the player is not watching.
namespace srps {

std::vector<Tree> treesOf(const Rival& rival);

/// Spends what is left of `points` on legal skills at random, the primary root first. It never sells any.
void growBuild(const Content& content, const Rival& rival, SkillSet& skills, int points, Dice& dice);

/// The kit with which the NPC starts a season.
Kit freshKit(const Content& content, SkillSet skills, Dice& dice);

/// What a match that is settled by a single roll does to a kit: the oldest item is spent, and each round that
/// was won rolls its drops. `roundsWon` numbers them among the decided rounds, from 1.
void wearKit(const Content& content, Kit& kit, std::span<const int> roundsWon, Dice& dice);

/// Adds what the NPC's first strategy throws in that many rounds against a random opponent.
void tallyThrows(const Content& content, const Rival& rival, int rounds, ThrowCounts& tally, Dice& dice);

}  // namespace srps
