#pragma once

#include "classic/career/state.h"

// The one thing that Jessie asks of each season.
namespace srps {

/// Null if that season had none.
const SeasonGoal* goalOf(const Honours& honours, int season);

/// How much of the goal's feat its season's finished matches hold.
int progressTowards(const Content& content, const Career& career, const SeasonGoal& goal);

/// "Win 2 matches without using an item."
Message describe(const Content& content, const SeasonGoal& goal);

/// Once the build is locked in: pays last season's goal into the loadout, and sets one that suits the player
/// and that they have had least often.
void renewGoal(const Content& content, Career& career);

void settleGoal(const Content& content, Career& career);

}  // namespace srps
