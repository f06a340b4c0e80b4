#pragma once

#include "classic/screens/match/scene.h"

namespace srps::web::classic {

/// The parts of the stage that can be tapped.
struct StagePlaces {
  Per<Seat, Rect> faces;
  Rect effects;
};

/// The venue, both people, the score, the running effects, the history of rounds, and the drama of the
/// moment.
StagePlaces drawStage(Ui& ui, Rect area, const Scene& scene);

}  // namespace srps::web::classic
