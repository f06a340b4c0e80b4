#pragma once

#include "circuit/run/view.h"

// The places that are drawn at random: worlds, maps, portals and events.
namespace srps::circuit {

int drawFirstWorld(const Content& content, Dice& dice);
/// Of the run's latest world. Every stop can be reached, and no two paths cross.
Map drawMap(Sight sight, Dice& dice);
/// The first is open to all. There are none out of the last world.
std::vector<Portal> drawPortals(Sight sight, Dice& dice);
/// One that the run has not met, if there is one, which belongs in its world and gives nothing that it cannot
/// use.
int drawEncounter(Sight sight, Dice& dice);

}  // namespace srps::circuit
