#pragma once

#include <functional>
#include <string>

#include "ui/ui.h"

namespace srps::web {

struct ScrollOptions {
  bool centred = false;             ///< content that is shorter than the panel sits in its middle
  int openAt = 0;                   ///< how far down the content the middle of the panel starts
  bool followsEnd = false;          ///< it jumps to the end whenever the content changes height
  bool takesKeys = true;            ///< the page keys, and the arrows too while it shows no control
  std::optional<Rect> wheelArea{};  ///< where the wheel turns it, if that is more than the panel
};

/// Shows content that may be taller than `area`; a drag, the wheel and the keyboard move it. `draw` is given
/// a rect as wide as the content with its top at the content's top, and cuts what it uses off the top of it.
void scrollPanel(Ui& ui, const std::string& id, Rect area, const std::function<void(Rect&)>& draw,
                 ScrollOptions options = {});

}  // namespace srps::web
