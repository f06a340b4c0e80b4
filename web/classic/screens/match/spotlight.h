#pragma once

#include "classic/screens/match/stage.h"

namespace srps::web::classic {

/// During an effect's beat: its flare over the hands at `middle`, its icon and name, and a Legendary's flash.
void drawSpotlight(Ui& ui, Rect stage, Point middle, const Scene& scene);

/// The sound of whatever beat is playing.
void soundBeat(Ui& ui, const Scene& scene);

}  // namespace srps::web::classic
