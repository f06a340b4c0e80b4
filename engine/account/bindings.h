#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/input_action.h"
#include "json/archive.h"
#include "text/refusal.h"

namespace srps {

/// One of the two places that an action has for a button on each device.
struct BindingSlot {
  InputDevice device = InputDevice::Keyboard;
  InputAction action = InputAction::Up;
  int index = 0;

  bool operator==(const BindingSlot&) const = default;
};

/// Which button means which action. A key is its character in lower case, or a name such as "pageup". A pad's
/// button is its number in the standard layout, or a push of the stick such as "stick-up".
///
/// No button has two actions, and nobody can be locked out: the arrows, Enter, Escape and the stick are
/// fixed, and a pad always has a button to confirm and one to go back.
class Bindings {
 public:
  static constexpr int slotsPerAction = 2;

  /// The defaults.
  Bindings();

  static bool isFixed(BindingSlot slot);
  /// Whether the device has such a button, and it is not a fixed one.
  static bool canBeBound(InputDevice device, std::string_view button);

  /// Empty if the slot is.
  const std::string& at(BindingSlot slot) const;
  /// The one to name in a hint. Empty if the action has none.
  const std::string& firstButton(InputDevice device, InputAction action) const;
  std::optional<BindingSlot> slotOf(InputDevice device, std::string_view button) const;
  /// The keyboard and pad 0 are player 0's, and each further pad is another player's.
  std::optional<PlayerAction> actionOf(InputDevice device, std::string_view button, int pad = 0) const;

  /// Any slot that had the button gets this one's in exchange. The empty button clears the slot. A refusal
  /// changes nothing.
  Verdict bind(BindingSlot slot, const std::string& button);
  void reset(InputDevice device);

  bool operator==(const Bindings&) const = default;

  /// Writes only what differs from the defaults. A device whose bindings are damaged gets its defaults.
  static void describe(Archive& archive, Bindings& bindings);

 private:
  using Buttons = std::array<std::string, slotsPerAction>;

  std::string& place(BindingSlot slot);
  Verdict check(InputDevice device) const;
  void describeChanges(Archive& archive, InputDevice device);

  Per<InputDevice, Per<InputAction, Buttons>> buttons_;
};

}  // namespace srps
