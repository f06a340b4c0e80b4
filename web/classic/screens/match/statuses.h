#pragma once

#include "classic/screens/match/scene.h"

namespace srps::web::classic {

inline constexpr int statusStripHeight = 28;

/// The running effects: the player's from the left and the rival's from the right, each with what is left of
/// it. Where not all of their names fit, they take turns to be named.
void drawStatuses(Ui& ui, Rect strip, const Scene& scene);

/// What is left, for the corner of an icon: "2", "2×M"
std::string badgeOf(const Effect& effect, const Status& status);

/// "2 throws left", "For this match, 2 copies"
std::string whatIsLeft(const Effect& effect, const Status& status);

}  // namespace srps::web::classic
