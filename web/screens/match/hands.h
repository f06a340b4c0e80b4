#pragma once

#include "screens/match/stage.h"

namespace srps::web {

/// The two large hands: waiting, pumping through the countdown, thrown, and hitting or flinching.
void drawHands(Ui& ui, Rect arena, const Scene& scene);

}  // namespace srps::web
