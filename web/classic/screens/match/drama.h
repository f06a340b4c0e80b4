#pragma once

#include "classic/screens/match/scene.h"

namespace srps::web::classic {

/// What takes over the stage at a big moment: match point, a gamble, the deciding throw and the cheering.
void drawDrama(Ui& ui, const Ring& ring, const Scene& scene);

/// Over a finished match: who won, and whether it was a comeback, a sweep or an upset. It keeps to `sky`.
void drawOutcome(Ui& ui, Rect sky, const Ring& ring, const Scene& scene, int percent);

}  // namespace srps::web::classic
