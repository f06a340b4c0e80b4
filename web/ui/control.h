#pragma once

#include <string>
#include <vector>

#include "core/input_action.h"
#include "platform/page.h"

namespace srps::web {

struct Control {
  std::string id;
  std::string label;
  Flow flow = Flow::None;
  std::string whyDisabled{};           ///< shown when it is pressed; empty for a control that works
  std::vector<InputAction> actions{};  ///< that activate it, whoever makes them
  bool selected = false;
  bool takesFocus = false;  ///< rather than the first control that has a flow
  TwinRole role = TwinRole::Button;
  bool repeats = false;      ///< quick taps each count, as on a volume's arrow
  std::string suggestion{};  ///< what an input starts with
  bool isIcon = false;       ///< it shows no words, so its label appears on hover and focus
};

struct ControlState {
  bool activated = false;
  bool held = false;
  bool hovered = false;
  bool focused = false;
  int player = 0;  ///< who activated it
};

}  // namespace srps::web
