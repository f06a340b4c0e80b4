#pragma once

#include "classic/content/content.h"
#include "classic/content/labels.h"
#include "ui/cards.h"

// How skills, powerups and trees are shown, wherever they appear.
namespace srps::web::classic {

inline constexpr int iconCellSize = 26;

const Shades& hueOf(Tree tree);

/// Centred in `area`. A powerup glows in its tier's colour, and carries one, two or three pips.
void drawEffectIcon(Ui& ui, Rect area, const Effect& effect, bool dimmed = false);

/// A few characters on a dark tab in the bottom right corner of `area`.
void cornerBadge(Ui& ui, Rect area, std::string_view text, Colour colour = ink::plain);

/// "Basic item, one round", "Active, every 3 rounds"
std::string kindOf(const Effect& effect);

/// The icon, the name and `subtitle` (by default, the kind).
void effectHeading(Ui& ui, Rect& flow, const Effect& effect, const std::string& subtitle = "");
/// The heading and what it does.
void effectRows(Ui& ui, Rect& flow, const Effect& effect);

/// Small emblems with their names.
void treesRow(Ui& ui, Rect row, const std::vector<Tree>& trees, Align align = Align::Left);

}  // namespace srps::web::classic
