#pragma once

#include "circuit/ringside/common/chrome.h"

// The standing facts of a bout.
namespace srps::web::circuit {

/// A button with the front foe's name, life and shields. `was` is its life a moment ago.
void drawFoeCard(Ringside& mode, Ui& ui, Rect area, BoutView bout, int was);
/// One row: life, shields, conditions and the round.
void drawOwnStatus(const Ringside& mode, Ui& ui, Rect area, BoutView bout, int was);

/// Each of the crew's skill, its wait and their life, upwards from the bottom.
void drawAllies(Ui& ui, Rect area, BoutView bout);
/// Icons with their amounts, in a row from the left.
void drawConditions(Ui& ui, Rect area, BoutView bout, Seat seat);

}  // namespace srps::web::circuit
