#pragma once

#include "ui/buttons.h"

namespace srps::web {

struct Spoke {
  std::string id;  ///< its control's, after "taunt-"
  std::string line;
};

struct WheelTurn {
  bool closes = false;
  std::optional<int> said{};
};

/// Four things to say, clockwise from the top, round a face that says nothing.
WheelTurn drawTauntWheel(Ui& ui, const std::vector<Spoke>& spokes, const std::function<void(Rect)>& drawFace);

}  // namespace srps::web
