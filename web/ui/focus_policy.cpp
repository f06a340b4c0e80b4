#include "ui/focus_policy.h"

#include <algorithm>
#include <cstdlib>

namespace srps::web {
namespace {

template <class Predicate>
const Twin* nearestThat(std::span<const Twin> twins, Rect from, Predicate isCandidate) {
  const auto distance = [&](const Twin& twin) {
    return std::abs(twin.rect.centre().x - from.centre().x) +
           std::abs(twin.rect.centre().y - from.centre().y);
  };
  const Twin* nearest = nullptr;
  for (const Twin& twin : twins) {
    if (isCandidate(twin.rect) && (nearest == nullptr || distance(twin) < distance(*nearest)))
      nearest = &twin;
  }
  return nearest;
}

}  // namespace

const Twin& defaultOf(std::span<const Twin> twins) {
  for (const Flow flow : {Flow::Next, Flow::Choice}) {
    for (const Twin& twin : twins) {
      if (twin.flow == flow && !twin.disabled) return twin;
    }
  }
  return twins.front();
}

const Twin* nearestBeside(std::span<const Twin> twins, Rect from, InputAction side) {
  return nearestThat(twins, from, [&](Rect rect) {
    return (side == InputAction::Left && rect.right() <= from.x) ||
           (side == InputAction::Right && rect.x >= from.right());
  });
}

const Twin* nextInColumn(std::span<const Twin> twins, Rect from, InputAction edge) {
  return nearestThat(twins, from, [&](Rect rect) {
    return rect.x == from.x && rect.w == from.w &&
           ((edge == InputAction::Up && rect.bottom() == from.y) ||
            (edge == InputAction::Down && rect.y == from.bottom()));
  });
}

const Twin* nearestTo(std::span<const Twin> twins, Rect from) {
  return nearestThat(twins, from, [](Rect) { return true; });
}

void shareTabStop(std::span<Twin> twins, const std::string& focus) {
  const auto claim = [&](const Twin& twin) {
    if (twin.disabled) return 0;
    if (twin.id == focus) return 3;
    return twin.selected ? 2 : 1;
  };
  const auto stop = std::ranges::max_element(twins, {}, claim);
  for (Twin& twin : twins) twin.isTabStop = &twin == &*stop;
}

}  // namespace srps::web
