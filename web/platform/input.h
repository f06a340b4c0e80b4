#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/enums.h"
#include "platform/rect.h"

namespace srps::web {

/// Back is the browser's own, which no binding changes.
enum class InputKind : std::uint8_t {
  Move,
  Press,
  Release,
  Leave,
  Wheel,
  Key,
  PadButton,
  Back,
  Activate,
  Focus
};
constexpr auto namesOf(InputKind) {
  return names("move", "press", "release", "leave", "wheel", "key", "pad-button", "back", "activate",
               "focus");
}

struct InputEvent {
  InputKind kind = InputKind::Move;
  Point at;
  int distance = 0;       ///< of a wheel, downwards
  std::string name;       ///< a key or a pad's button, as account/bindings.h has them; or the id of a control
  double time = 0;        ///< of a press, on the clock of Input::now
  int pad = 0;            ///< which pad, from 0, in the order in which they were first used
  bool isRepeat = false;  ///< the key or button is being held
  bool isMouse = false;   ///< of a press
};

struct Display {
  int canvasWidth = 0;
  int canvasHeight = 0;
  int width = 0;  ///< what is wholly in the window; the canvas may overhang it
  int height = 0;
  int tap = 0;  ///< canvas pixels that make 44 CSS pixels
  bool reducedMotion = false;
};

/// What the shell has gathered since the last frame.
struct Input {
  double now = 0;  ///< in milliseconds
  double lastFrameEndedAt = 0;
  Display display;
  std::vector<InputEvent> events;
};

}  // namespace srps::web
