#pragma once

#include "circuit/ringside/bout/playback.h"
#include "circuit/ringside/bout/stage.h"

namespace srps::web::circuit {

/// One frame of a round as it plays out, with its sounds. `bout` is as it stands at the cue.
void drawAction(const Ringside& mode, Ui& ui, const Marks& marks, const Playback& playback, Cue cue,
                BoutView bout);

/// Where the controls were: the two signs that met, and the strike as it adds up ring by ring.
void drawTally(Ui& ui, Rect area, const Playback& playback, Cue cue);

}  // namespace srps::web::circuit
