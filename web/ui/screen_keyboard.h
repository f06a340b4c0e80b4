#pragma once

#include "ui/ui.h"

namespace srps::web {

/// Keys on the screen, for someone with only a pad. It opens when a text field is confirmed, and types into
/// that field's real input.
class ScreenKeyboard {
 public:
  /// Runs `drawScreen`, under the keyboard if that is open.
  void drawOver(Ui& ui, const std::function<void()>& drawScreen);

 private:
  void draw(Ui& ui, const Control& field);
  void drawCharacters(Ui& ui, Rect area, int columns, const std::string& fieldId);
  /// Returns whether the player has finished.
  bool drawCommands(Ui& ui, Rect upper, Rect lower, const std::string& fieldId);

  std::optional<Control> field_;
  std::size_t sheet_ = 0;
  bool isShifted_ = false;  // for one character
};

}  // namespace srps::web
