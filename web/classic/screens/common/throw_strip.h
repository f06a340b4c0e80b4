#pragma once

#include <span>

#include "classic/match/summary.h"
#include "ui/text.h"

// Throws as initials, the rival's over the player's, since most styles answer the player's last. A winner's
// is boxed, an erased round's are struck through, and those that did not count are question marks.
namespace srps::web::classic {

inline constexpr int throwCellSize = 11;

/// One pair of rows, from the top left of `area`, with a bar where the match restarted.
void drawThrowCells(Ui& ui, Rect area, std::span<const RoundSummary> rounds);

/// A whole match, on as many pairs of rows as it needs. A restart begins a new pair, and says so.
void throwRows(Ui& ui, Rect& flow, std::span<const RoundSummary> rounds);

}  // namespace srps::web::classic
