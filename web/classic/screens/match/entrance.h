#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

/// A champion has, unless a rule pack has given them another face.
bool hasAnEntrance(const Classic& mode, CompetitorId rival);

/// The champion at full height, in their own colours and weather. `percent` is how far they have come.
void drawChampion(Ui& ui, Rect area, const std::string& id, int percent = 100);

/// The opponent, who has an entrance, makes it. A tap leads to `next`.
Screen entranceScreen(const Classic& opener, std::function<void(Classic&, Ui&)> next);

}  // namespace srps::web::classic
