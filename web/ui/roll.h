#pragma once

#include "ui/text.h"

namespace srps::web {

/// A chance being taken, whose result is already known.
struct Roll {
  std::string title;
  int chance = 0;  ///< in percent
  bool succeeds = false;
  int serial = 0;  ///< tells it from the screen's other rolls
};

inline constexpr Point rollSize{180, 52};

/// A bar that is as much green as the chance, and a needle that sweeps it and comes to rest on the result.
/// `percent` is how far through its time the roll is.
void drawRoll(Ui& ui, Rect area, const Roll& roll, int percent);

}  // namespace srps::web
