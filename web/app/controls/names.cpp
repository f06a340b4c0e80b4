#include "app/controls/names.h"

#include <span>

#include "platform/language.h"

namespace srps::web {
namespace {

struct NamedButton {
  std::string_view button;
  Phrase name;
};

constexpr std::array<NamedButton, 14> keys{{
    {"arrowup", msgIn("key", "Up")},
    {"arrowdown", msgIn("key", "Down")},
    {"arrowleft", msgIn("key", "Left")},
    {"arrowright", msgIn("key", "Right")},
    {"enter", msgIn("key", "Enter")},
    {"escape", msgIn("key", "Esc")},
    {"space", msgIn("key", "Space")},
    {"pageup", msgIn("key", "PgUp")},
    {"pagedown", msgIn("key", "PgDn")},
    {"home", msgIn("key", "Home")},
    {"end", msgIn("key", "End")},
    {"backspace", msgIn("key", "Bksp")},
    {"delete", msgIn("key", "Del")},
    {"insert", msgIn("key", "Ins")},
}};

constexpr std::array<NamedButton, 20> padButtons{{
    {"0", msgIn("gamepad button", "A")},
    {"1", msgIn("gamepad button", "B")},
    {"2", msgIn("gamepad button", "X")},
    {"3", msgIn("gamepad button", "Y")},
    {"4", msgIn("gamepad button", "LB")},
    {"5", msgIn("gamepad button", "RB")},
    {"6", msgIn("gamepad button", "LT")},
    {"7", msgIn("gamepad button", "RT")},
    {"8", msgIn("gamepad button", "Select")},
    {"9", msgIn("gamepad button", "Start")},
    {"10", msgIn("gamepad button", "L3")},
    {"11", msgIn("gamepad button", "R3")},
    {"12", msgIn("gamepad button", "Up")},
    {"13", msgIn("gamepad button", "Down")},
    {"14", msgIn("gamepad button", "Left")},
    {"15", msgIn("gamepad button", "Right")},
    {"stick-up", msgIn("gamepad button", "Stick")},
    {"stick-down", msgIn("gamepad button", "Stick")},
    {"stick-left", msgIn("gamepad button", "Stick")},
    {"stick-right", msgIn("gamepad button", "Stick")},
}};

}  // namespace

std::string actionName(InputAction action) {
  switch (action) {
    case InputAction::Up: return tr("Move up");
    case InputAction::Down: return tr("Move down");
    case InputAction::Left: return tr("Move left");
    case InputAction::Right: return tr("Move right");
    case InputAction::Confirm: return tr("Confirm");
    case InputAction::Back: return tr("Back");
    case InputAction::Rock: return tr("Rock");
    case InputAction::Paper: return tr("Paper");
    case InputAction::Scissors: return tr("Scissors");
    case InputAction::SecondRock: return tr("Player 2: Rock");
    case InputAction::SecondPaper: return tr("Player 2: Paper");
    case InputAction::SecondScissors: return tr("Player 2: Scissors");
    case InputAction::Log: return tr("Match log");
    case InputAction::Effects: return tr("Effects");
    case InputAction::Scouting: return tr("Scouting");
    case InputAction::Taunt: return tr("Taunt");
    case InputAction::AddSkill: return tr("Add skill");
    case InputAction::PageUp: return tr("Scroll up");
    case InputAction::PageDown: return tr("Scroll down");
    case InputAction::Top: return tr("To the top");
    case InputAction::Bottom: return tr("To the end");
  }
  return {};
}

std::string buttonName(InputDevice device, std::string_view button) {
  using Table = std::span<const NamedButton>;
  for (const NamedButton& each : device == InputDevice::Keyboard ? Table(keys) : Table(padButtons)) {
    if (each.button == button) return tr(each.name);
  }
  std::string character(button);
  if (character >= "a" && character <= "z") character[0] += 'A' - 'a';  // as it is printed on the key
  return character;
}

}  // namespace srps::web
