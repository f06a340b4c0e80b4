#pragma once

#include <string>

#include "core/input_action.h"

// What the player reads for an action and for a button.
namespace srps::web {

std::string actionName(InputAction action);
/// Short enough for a hint. `button` is as account/bindings.h has it; the empty one has the empty name.
std::string buttonName(InputDevice device, std::string_view button);

}  // namespace srps::web
