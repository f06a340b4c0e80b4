#pragma once

#include <vector>

#include "ui/frames.h"
#include "ui/text.h"

namespace srps::web {

struct ButtonFace {
  bool activated = false;
  Rect content;     ///< moves down while it is held
  TextStyle style;  ///< for lettering that reads on it
};

/// A button for the caller to draw on. Without a hue, it is gold if it is the way forward and otherwise blue.
ButtonFace blankButton(Ui& ui, Rect area, const Control& spec, const Shades* hue = nullptr);

bool button(Ui& ui, Rect area, const Control& spec, const Shades* hue = nullptr);
/// In the reading font: for lesser actions, and for rows too tight for capitals.
bool plainButton(Ui& ui, Rect area, const Control& spec, const Shades* hue = nullptr);
bool iconButton(Ui& ui, Rect area, Control spec, std::string_view sprite);

/// Names the action's button, on the device last used, in the top left corner of the control that has just
/// been drawn. Nothing shows after a touch.
void drawHint(Ui& ui, Rect area, InputAction action);

struct Tab {
  std::string_view id;  ///< its control's, after "tab-"
  std::string label;
};

/// A row of buttons of which one is selected. Returns whether the selection changed.
bool tabs(Ui& ui, Rect area, const std::vector<Tab>& all, int& selected);
/// The same, in as many rows as the labels need.
void tabRows(Ui& ui, Rect& flow, const std::vector<Tab>& all, int& selected);

/// Makes room for a real input, which the shell lays over `area`. Its id is its name in the form.
void textField(Ui& ui, Rect area, Control spec, TwinRole role);

}  // namespace srps::web
