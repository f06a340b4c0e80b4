#pragma once

#include "classic/screens/classic.h"
#include "ui/cards.h"

namespace srps::web::classic {

inline constexpr Point trophySize{32, 40};
inline constexpr int plaqueHeight = 72;

/// Centred in `area`: sparkling if it has been earned, and otherwise a silhouette. `place` is 1 or 2.
void drawTrophy(Ui& ui, Rect area, int tier, int place, bool earned = true);

/// A winner's, at the size of a bust, standing on `base`.
void drawLargeTrophy(Ui& ui, Point base, int tier);

/// Centred in `area`: with the player's face if they are in the Hall of Fame, and otherwise a silhouette.
void drawPlaque(Ui& ui, Rect area, const CareerView& career);

Card trophyCaseCard(Ui& ui, const CareerView& career);
Card plaqueCard(Ui& ui, const CareerView& career);

}  // namespace srps::web::classic
