#pragma once

#include "classic/screens/match/scene.h"

namespace srps::web::classic {

/// The effect whose beat it is, with its flare, or the items that have just been won.
void drawSpotlight(Ui& ui, const Ring& ring, const Scene& scene);

/// The music, and each beat's sound, once.
void soundBeat(Ui& ui, const Scene& scene);

}  // namespace srps::web::classic
