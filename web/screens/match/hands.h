#pragma once

#include "screens/match/stage.h"

namespace srps::web {

/// The two large hands: waiting, pumping through the countdown, thrown, and hitting or flinching.
/// They meet at `middle`.
void drawHands(Ui& ui, Point middle, const Scene& scene);

}  // namespace srps::web
