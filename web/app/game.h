#pragma once

#include <functional>
#include <vector>

#include "ui/transitions.h"
#include "ui/ui.h"

namespace srps::web {

/// The stack of screens and dialogs, and nothing else. Screens reach it through a Navigator.
///
/// Nothing may change under a screen while it is drawn, so every change asked for here takes place after the
/// pass.
class Game {
 public:
  /// Draws itself and handles its own controls, once a pass. Its state is whatever the function object holds.
  using Drawing = std::function<void(Ui&)>;

  explicit Game(Ui& ui) : ui_(ui) {}

  void later(std::function<void()> change);
  /// Replaces every screen and dialog.
  void show(Drawing screen, Transition transition);
  void push(Drawing screen, bool isDialog);
  void back();
  /// When the screen or dialog that is being drawn appeared.
  double shownAt() const { return shownAt_; }
  Ui& ui() const { return ui_; }

  /// There must be a screen.
  void draw();
  void applyChanges();

 private:
  struct Layer {
    Drawing screen;
    bool isDialog;
    double shownAt;
    Bookmark below{};  // of the screen that it covers
  };

  Ui& ui_;
  std::vector<Layer> layers_;
  std::vector<std::function<void()>> changes_;
  double shownAt_ = 0;
  Transition transition_ = Transition::Wipe;
  double transitionAt_ = -1e9;
};

}  // namespace srps::web
