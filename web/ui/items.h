#pragma once

#include <optional>
#include <string>

#include "core/input_action.h"
#include "platform/rect.h"

// Controls as Dear ImGui's items. It tracks their presses, keeps the focus and moves it.
namespace srps::web::items {

/// Controls that belong together. An arrow leaves them only when none of them lies that way, and reaches
/// those that are scrolled out of `area` too.
struct Group {
  std::string id;
  Rect area;
};

struct State {
  bool tapped = false;
  bool held = false;
  bool hovered = false;
  bool focused = false;
};

void configure();

/// These two tell of the next pass. The focus moves in the pass after the one in which an arrow is down.
void setPointer(std::optional<Point> at, bool isDown);
void setArrow(std::optional<InputAction> down);

void beginPass();
void endPass();

/// ImGui gives it the focus as the next pass begins, if it `claimsFocus`.
State add(const std::string& id, Rect area, const std::optional<Group>& group, bool claimsFocus);

}  // namespace srps::web::items
