#pragma once

#include <string>
#include <vector>

#include "platform/page.h"

namespace srps::web {

struct Control {
  std::string id;
  std::string label;
  Flow flow = Flow::None;
  std::string whyDisabled{};  ///< shown when it is pressed; empty for a control that works
  std::vector<std::string_view> keys{};
  bool selected = false;
  bool takesFocus = false;  ///< rather than the first control that has a flow
  TwinRole role = TwinRole::Button;
  bool repeats = false;      ///< quick taps each count, as on a volume's arrow
  std::string suggestion{};  ///< what an input starts with
};

struct ControlState {
  bool activated = false;
  bool held = false;
  bool hovered = false;
};

}  // namespace srps::web
