#pragma once

#include "classic/career/view.h"
#include "ui/ui.h"

namespace srps::web::classic {

/// The player hoists the trophy of the tournament just won, from `shownAt`. Each tier adds to the show.
void drawTrophyLift(Ui& ui, Rect area, const CareerView& career, double shownAt);

}  // namespace srps::web::classic
