#pragma once

#include "account/save_kind.h"
#include "ui/cards.h"

namespace srps::web {

inline constexpr int portraitSize = 52;

/// A sprite in a portrait box, centred in `area`.
void framedSprite(Painter& paint, Rect area, std::string_view sprite, const Shades& hue,
                  bool mirrored = false);

/// Cuts a row with a name and up to three lines, and returns the room beside them for a portrait.
Rect captionRow(Ui& ui, Rect& flow, std::string_view name, const std::vector<std::string>& lines);

/// A save's picture, name and facts.
void summaryRow(Ui& ui, Rect& flow, const SaveSummary& summary);

}  // namespace srps::web
