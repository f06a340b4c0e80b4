#pragma once

#include "account/shelf.h"
#include "app/controls/saved_keymap.h"
#include "app/modes.h"
#include "app/navigator.h"
#include "ui/screen_keyboard.h"

namespace srps::web {

/// The session of the screens that belong to no mode, and what every mode is given.
class App : public Navigator<App> {
 public:
  App(Game& stack, Art& art, Profiles& profiles, std::vector<ModeListing> table);

  /// Change it only in `later`.
  Profiles& profiles() const { return profiles_; }
  Shelf& shelf() { return shelf_; }
  Modes& modes() { return modes_; }

  /// Before a frame.
  void update();
  void draw();
  void applyChanges();

 private:
  void open();

  Profiles& profiles_;
  Shelf shelf_;
  Modes modes_;
  SavedKeymap keymap_{profiles_};
  ScreenKeyboard keyboard_;
  std::optional<std::string> language_;  // that the page was last asked for
};

using Screen = App::Screen;

}  // namespace srps::web
