#pragma once

#include "circuit/ringside/bout/playback.h"
#include "circuit/ringside/common/grips.h"

// A strike as it builds.
namespace srps::web::circuit {

/// How many of the volley's sparks have gone off, and what they come to.
int sparksBy(const Volley& volley, Cue cue);
int countBy(const Volley& volley, Cue cue);
/// How far through its own turn the latest spark is, from 0 to 100.
int freshnessOf(const Volley& volley, Cue cue);
Colour heatOf(int sparks);

/// The hand with its rings lit so far, and its links sparking.
void drawCharging(const Ringside& mode, Ui& ui, Grip grip, const Plan& plan, const Volley& volley, Cue cue);
/// The same at twice the size, rising from the bottom of `area` under the grip's wrist.
void drawCloseUp(const Ringside& mode, Ui& ui, Rect area, Grip grip, const Plan& plan, const Volley& volley,
                 Cue cue);
/// In the largest type, centred on `at`.
void drawBigFigure(Ui& ui, Point at, std::string_view text, Colour colour);

}  // namespace srps::web::circuit
