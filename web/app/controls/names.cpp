#include "app/controls/names.h"

#include <span>

namespace srps::web {
namespace {

struct NamedButton {
  std::string_view button;
  const char* name;
};

constexpr std::array<NamedButton, 14> keys{{
    {"arrowup", "Up"},
    {"arrowdown", "Down"},
    {"arrowleft", "Left"},
    {"arrowright", "Right"},
    {"enter", "Enter"},
    {"escape", "Esc"},
    {"space", "Space"},
    {"pageup", "PgUp"},
    {"pagedown", "PgDn"},
    {"home", "Home"},
    {"end", "End"},
    {"backspace", "Bksp"},
    {"delete", "Del"},
    {"insert", "Ins"},
}};

constexpr std::array<NamedButton, 20> padButtons{{
    {"0", "A"},
    {"1", "B"},
    {"2", "X"},
    {"3", "Y"},
    {"4", "LB"},
    {"5", "RB"},
    {"6", "LT"},
    {"7", "RT"},
    {"8", "Select"},
    {"9", "Start"},
    {"10", "L3"},
    {"11", "R3"},
    {"12", "Up"},
    {"13", "Down"},
    {"14", "Left"},
    {"15", "Right"},
    {"stick-up", "Stick"},
    {"stick-down", "Stick"},
    {"stick-left", "Stick"},
    {"stick-right", "Stick"},
}};

}  // namespace

std::string actionName(InputAction action) {
  switch (action) {
    case InputAction::Up: return "Move up";
    case InputAction::Down: return "Move down";
    case InputAction::Left: return "Move left";
    case InputAction::Right: return "Move right";
    case InputAction::Confirm: return "Confirm";
    case InputAction::Back: return "Back";
    case InputAction::Rock: return "Rock";
    case InputAction::Paper: return "Paper";
    case InputAction::Scissors: return "Scissors";
    case InputAction::Log: return "Match log";
    case InputAction::Effects: return "Effects";
    case InputAction::Scouting: return "Scouting";
    case InputAction::Taunt: return "Taunt";
    case InputAction::AddSkill: return "Add skill";
    case InputAction::PageUp: return "Scroll up";
    case InputAction::PageDown: return "Scroll down";
    case InputAction::Top: return "To the top";
    case InputAction::Bottom: return "To the end";
  }
  return {};
}

std::string buttonName(InputDevice device, std::string_view button) {
  using Table = std::span<const NamedButton>;
  for (const NamedButton& each : device == InputDevice::Keyboard ? Table(keys) : Table(padButtons)) {
    if (each.button == button) return each.name;
  }
  std::string character(button);
  if (character >= "a" && character <= "z") character[0] += 'A' - 'a';  // as it is printed on the key
  return character;
}

}  // namespace srps::web
