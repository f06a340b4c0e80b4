#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

inline constexpr int pairingHeight = 27;

/// What the words on a line that is still to be decided need.
int leastPairingWidth(Ui& ui);

/// A match of the bracket as two lines of seed, name and score.
void drawPairing(Ui& ui, Rect box, const CareerView& career, int round, int index);

/// The round's name on a coloured badge, at the right of `area`. Returns the room left of it.
Rect roundBadge(Ui& ui, Rect area, int playersLeft);

}  // namespace srps::web::classic
