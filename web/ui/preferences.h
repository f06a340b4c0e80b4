#pragma once

namespace srps::web {

/// What the player has asked of the picture and the sound.
struct Preferences {
  double pace = 1;  ///< the share of its length that an animation takes
  bool reducedMotion = false;
  bool scanlines = false;
  double musicLevel = 1;  ///< from 0 to 1
  double effectsLevel = 1;
};

}  // namespace srps::web
