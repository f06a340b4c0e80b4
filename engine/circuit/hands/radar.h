#pragma once

#include "circuit/hands/hands.h"

namespace srps::circuit {

/// The sum of the strengths of the first stances that fire it.
int reachOf(const Content& content, int knuckle);

/// Each ring adds its weights, times its level and the modifier of every stance that fires its knuckle.
Per<Axis, int> radarOf(const Content& content, const Hands& hands);

/// An axis's level in hundredths, from 0 to 500.
int hundredthsOfLevel(const Content& content, int points);

}  // namespace srps::circuit
