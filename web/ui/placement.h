#pragma once

#include <span>

#include "platform/rect.h"

namespace srps::web {

/// Where in `room` a box of one of those `sizes` hides the least of the `targets`. Of equals it takes the
/// earliest size, then the lowest place, then the middle.
Rect placeClearOf(std::span<const Rect> targets, Rect room, std::span<const Point> sizes);

}  // namespace srps::web
