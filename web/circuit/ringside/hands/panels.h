#pragma once

#include "circuit/ringside/hands/board.h"
#include "ui/radar.h"

// What the editor says about a hand, and about the ring that is held.
namespace srps::web::circuit {

/// Of the hands as they are.
Radar radarFor(const Ringside& mode);

struct GaugeTaps {
  bool radar = false;
  std::optional<Throw> sign{};
};
/// The radar over the three signs, each a button. With `proposed`, they show what
/// would change.
GaugeTaps drawGauges(const Ringside& mode, Ui& ui, Rect column, Side side, const Jewellery* proposed);

/// Three short lines on an empty knuckle: what each sign would gain. Returns the same in words.
std::string drawGains(Ui& ui, Rect area, const HandWorth& now, const HandWorth& then);

/// A star, if the ring at that place of those hands would be half of a named pair. Returns the same in words.
std::string markNamedPair(const Ringside& mode, Ui& ui, Rect area, const Hands& hands, Place place);

/// The ring, its next level, the signs that fire it, and its links.
void heldRingRows(const Ringside& mode, Ui& ui, Rect& flow, Place place, int nextLevel);

}  // namespace srps::web::circuit
