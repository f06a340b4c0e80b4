#pragma once

#include <cstdint>

#include "core/enums.h"

// What a key or a pad's button means. account/bindings.h says which means what.
namespace srps {

enum class InputAction : std::uint8_t {
  Up,
  Down,
  Left,
  Right,
  Confirm,
  Back,
  Rock,
  Paper,
  Scissors,
  SecondRock,  ///< for two people at one keyboard
  SecondPaper,
  SecondScissors,
  Log,
  Effects,
  Scouting,
  Taunt,
  AddSkill,
  PageUp,
  PageDown,
  Top,
  Bottom,
};
constexpr auto namesOf(InputAction) {
  return names("up", "down", "left", "right", "confirm", "back", "rock", "paper", "scissors", "second-rock",
               "second-paper", "second-scissors", "log", "effects", "scouting", "taunt", "add-skill",
               "page-up", "page-down", "top", "bottom");
}

enum class InputDevice : std::uint8_t { Keyboard, Pad };
constexpr auto namesOf(InputDevice) { return names("keyboard", "pad"); }

struct PlayerAction {
  InputAction action = InputAction::Confirm;
  int player = 0;  ///< from 0, of those who share the device

  bool operator==(const PlayerAction&) const = default;
};

}  // namespace srps
