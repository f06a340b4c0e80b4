#pragma once

#include <cstdint>

#include "ui/ui.h"

namespace srps::web {

enum class Transition : std::uint8_t { Wipe, Iris, Checkerboard };

/// Uncovers a screen that appeared at `start`. The screen takes input from the first frame, so nobody waits
/// for it.
void drawTransition(Ui& ui, Transition transition, double start);

}  // namespace srps::web
