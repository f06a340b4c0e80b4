#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/enums.h"
#include "platform/rect.h"

namespace srps::web {

/// How a control moves the game on. See the page contract in docs/architecture.md.
enum class Flow : std::uint8_t { None, Next, Choice };
constexpr auto namesOf(Flow) { return names("none", "next", "choice"); }

/// Everything but Button is a real input in the page's form.
enum class TwinRole : std::uint8_t { Button, Username, Password, NewPassword, CharacterName, Code };
constexpr auto namesOf(TwinRole) {
  return names("button", "username", "password", "new-password", "character", "code");
}

struct Twin {
  std::string id;
  std::string label;
  TwinRole role = TwinRole::Button;
  Flow flow = Flow::None;
  bool disabled = false;
  bool selected = false;
  Rect rect;
  std::string suggestion;
  bool guarded = false;  ///< part of it is ignoring taps: see TapGuard
  bool isTabStop = true;
  std::string hint{};  ///< the key or button that is named on it

  bool operator==(const Twin&) const = default;
};

/// A frame as the DOM mirrors it, for screen readers and test drivers.
struct Page {
  std::string screen;
  bool busy = false;
  bool scanlines = false;
  std::string focus;  ///< the id that has the keyboard cursor, if the keyboard is in use
  std::vector<Twin> twins;
  int controlCount = 0;                    ///< with those that have no twin because they are scrolled out
  std::vector<std::string> coveredFields;  ///< the ids of inputs under a dialog, whose text is to be kept
  std::vector<std::string> lines;
  std::vector<std::string> clipped;  ///< text that did not fit its place

  bool operator==(const Page&) const = default;
};

}  // namespace srps::web
