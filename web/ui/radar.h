#pragma once

#include <array>

#include "ui/ui.h"

namespace srps::web {

/// Six axes, clockwise from the top.
struct Radar {
  std::array<std::string, 6> names;
  std::array<int, 6> percents{};
  std::optional<std::array<int, 6>> proposed{};  ///< outlined over it
};

/// A hexagon that fills `area`, with the names if there is room.
void drawRadar(Ui& ui, Rect area, const Radar& radar);

}  // namespace srps::web
