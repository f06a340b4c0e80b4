#pragma once

#include "classic/screens/match/scene.h"

namespace srps::web::classic {

struct TrayPlaces {
  Rect skills;
  Rect items;
};

/// Cuts a tray for the active skills and one for the item slots off `stage`: rows below it in portrait, and
/// columns to its left in landscape.
TrayPlaces cutTrays(Ui& ui, Rect& stage, const MatchView& match);

/// Tapping a skill or an item shows what it does, with a button to use it.
void drawTrays(Classic& mode, Ui& ui, const TrayPlaces& places, const Scene& scene);

}  // namespace srps::web::classic
