#pragma once

#include "classic/screens/match/scene.h"

namespace srps::web::classic {

/// The big buttons under the thumb: the throws, Ready, a change of throw, a second throw or the coin.
void drawThrowControls(Classic& mode, Ui& ui, Rect area, const Scene& scene);

}  // namespace srps::web::classic
