#pragma once

#include "classic/screens/match/scene.h"

namespace srps::web::classic {

/// The two people and their hands: waiting, pumping through the countdown, thrown, and hitting or flinching.
/// A hint shows on the rival, and the count or the verdict is called between them.
void drawContestants(Ui& ui, const Ring& ring, const Scene& scene);

/// Where spotlights on the two fall.
std::array<Rect, 2> poolsOf(const Ring& ring);

}  // namespace srps::web::classic
