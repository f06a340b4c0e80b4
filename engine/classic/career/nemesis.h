#pragma once

#include "classic/career/state.h"

namespace srps {

inline bool isNemesis(const World& world, CompetitorId id) {
  return world.nemesis && world.nemesis->rival == id;
}

/// The roster's rival as they now are: the nemesis has risen, and may have learnt to change style.
Rival rivalNow(const Content& content, const World& world, CompetitorId id);
bool isShrewd(const Content& content, const World& world, CompetitorId id);

/// As a season ends. After the first, the local who gave the player the hardest match becomes the nemesis.
/// They then rise to the level of the highest tournament that the player has entered, short of the last, and
/// become its favourite.
void raiseNemesis(const Content& content, Career& career);

/// Moves the nemesis one seed, if that is what it takes for the player to meet them only in the final.
void keepApart(const World& world, Bracket& unplayed);

}  // namespace srps
