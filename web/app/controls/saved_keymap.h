#pragma once

#include "account/profiles.h"
#include "app/controls/names.h"
#include "ui/keymap.h"

namespace srps::web {

/// The bindings in the device's settings, as they are at each moment.
class SavedKeymap : public Keymap {
 public:
  explicit SavedKeymap(const Profiles& profiles) : profiles_(profiles) {}

  std::optional<PlayerAction> actionOf(InputDevice device, std::string_view button, int pad) const override {
    return profiles_.settings().bindings.actionOf(device, button, pad);
  }
  bool canBeBound(InputDevice device, std::string_view button) const override {
    return Bindings::canBeBound(device, button);
  }
  std::string hint(InputDevice device, InputAction action) const override {
    return buttonName(device, profiles_.settings().bindings.firstButton(device, action));
  }

 private:
  const Profiles& profiles_;
};

}  // namespace srps::web
