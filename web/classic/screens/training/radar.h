#pragma once

#include "classic/content/effect.h"
#include "ui/ui.h"

namespace srps::web::classic {

/// The build's six axes as a hexagon that fills `area`, with their names if there is room.
void drawRadar(Ui& ui, Rect area, const Per<Axis, int>& percents);

}  // namespace srps::web::classic
