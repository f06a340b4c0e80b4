#pragma once

#include "classic/screens/match/stage.h"

namespace srps::web::classic {

/// Cuts room for the active skills and item slots off `stage`: rows below it in portrait, columns to its left
/// in landscape.
Rect cutTray(Ui& ui, Rect& stage, const MatchView& match);

/// Tapping a skill or an item shows what it does, with a button to use it.
void drawTray(Classic& mode, Ui& ui, Rect area, const Scene& scene);

}  // namespace srps::web::classic
