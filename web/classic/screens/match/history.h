#pragma once

#include "classic/screens/match/stage.h"

namespace srps::web::classic {

inline constexpr int historyWidth = 74;

/// The rounds so far, newest first.
void drawHistory(Ui& ui, Rect area, const Scene& scene);

}  // namespace srps::web::classic
