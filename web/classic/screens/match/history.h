#pragma once

#include "classic/screens/match/scene.h"

namespace srps::web::classic {

inline constexpr int historyWidth = 74;
inline constexpr int historyHeightOfOne = 39;

/// The rounds so far, newest first.
void drawHistory(Ui& ui, Rect area, const Scene& scene);

/// The latest few as initials, at the top of the middle of `area`.
void drawBriefHistory(Ui& ui, Rect area, const Scene& scene);

}  // namespace srps::web::classic
