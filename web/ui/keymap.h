#pragma once

#include <optional>
#include <string>

#include "core/input_action.h"

namespace srps::web {

/// The player's bindings, as far as the widget kit needs them.
class Keymap {
 public:
  Keymap() = default;
  Keymap(const Keymap&) = delete;
  Keymap& operator=(const Keymap&) = delete;
  virtual ~Keymap() = default;

  virtual std::optional<PlayerAction> actionOf(InputDevice device, std::string_view button,
                                               int pad) const = 0;
  virtual bool canBeBound(InputDevice device, std::string_view button) const = 0;
  /// What is written on the action's button. Empty if it has none.
  virtual std::string hint(InputDevice device, InputAction action) const = 0;
};

}  // namespace srps::web
