#pragma once

#include "app/game.h"

namespace srps::web {

/// The way from screen to screen, for a session whose screens are each handed that session. `Session` derives
/// from it.
template <class Session>
class Navigator {
 public:
  using Screen = std::function<void(Session&, Ui&)>;

  /// Replaces every screen and dialog.
  void show(Screen screen, Transition transition = Transition::Wipe) {
    game_.show(bound(std::move(screen)), transition);
  }
  /// Goes to a screen from which `back` returns.
  void visit(Screen screen) { game_.push(bound(std::move(screen)), false); }
  /// Lays a dialog over the screen, until `back`.
  void openDialog(Screen dialog) { game_.push(bound(std::move(dialog)), true); }
  void back() { game_.back(); }
  /// Runs after the pass, when state may change, and after any changes already asked for.
  void later(std::function<void()> change) { game_.later(std::move(change)); }
  /// When the screen or dialog that is being drawn appeared.
  double shownAt() const { return game_.shownAt(); }
  Game& game() const { return game_; }

 private:
  friend Session;

  explicit Navigator(Game& stack) : game_(stack) {}

  Game::Drawing bound(Screen screen) {
    return [this, screen = std::move(screen)](Ui& ui) { screen(static_cast<Session&>(*this), ui); };
  }

  Game& game_;
};

}  // namespace srps::web
