#pragma once

#include "circuit/bout/state.h"

// The one manager of conditions: how they enter, what they add up to, and how they end.
namespace srps::circuit {

/// Amounts add up, as far as the condition's limit, and its time starts again. Returns the amount now had.
int afflict(const Content& content, Afflictions& conditions, int condition, int amount);

/// How many of the fighter's conditions are no boon.
int afflictionsOf(const Content& content, const Footing& footing);
/// Ends those, and returns how many there were.
int wash(const Content& content, Footing& footing);

void endThoseSpentByStriking(const Content& content, Footing& footing);
/// At the end of a round.
void age(Footing& footing);

/// Of the fighter at the front: its kit's, and its conditions'.
Traits traitsOf(BoutView bout, Seat seat);

}  // namespace srps::circuit
