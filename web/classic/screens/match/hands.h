#pragma once

#include "classic/screens/match/stage.h"

namespace srps::web::classic {

/// The two large hands: waiting, pumping through the countdown, thrown, and hitting or flinching.
/// They meet at `middle`, with the count or the verdict called above them but below `ceiling`.
void drawHands(Ui& ui, Point middle, int ceiling, const Scene& scene);

}  // namespace srps::web::classic
