#pragma once

#include "circuit/run/view.h"

// What is drawn at random between bouts: worlds, maps, portals, rings and drops.
namespace srps::circuit {

int drawFirstWorld(const Content& content, Dice& dice);
/// Of the run's latest world. Every stop can be reached, and no two paths cross.
Map drawMap(const Content& content, const RunView& run, Dice& dice);
/// The first is open to all. There are none out of the last world.
std::vector<Portal> drawPortals(const Content& content, const RunView& run, Dice& dice);

/// Of different kinds. A boss's are a level higher, and of kinds that the player lacks if there are enough.
std::vector<Ring> drawRings(const Content& content, const RunView& run, int count, Dice& dice);
/// Of the whole crew at the run's stop.
Purse drawDrops(const Content& content, const RunView& run, Dice& dice);

}  // namespace srps::circuit
