#include "ui/scroll.h"

#include <cmath>

namespace srps::web {
namespace {

constexpr int barWidth = 2;
constexpr int endless = 1'000'000;
constexpr float flickHalfLife = 200;

void followDrag(Ui& ui, ScrollState& state, Rect area) {
  const Pointer& pointer = ui.pointer();
  const auto sinceMoved = static_cast<float>(ui.clock().now() - state.movedAt);
  if (!pointer.pressedAt || !area.contains(*pointer.pressedAt)) {
    const bool restedBeforeLifting = state.dragY && sinceMoved > 80;
    if (restedBeforeLifting || ui.clock().reducedMotion() || std::abs(state.speed) < 0.02F) state.speed = 0;
    state.dragY.reset();
    if (state.speed == 0) return;
    state.offset += state.speed * sinceMoved;
    state.speed *= std::exp2(-sinceMoved / flickHalfLife);
    state.movedAt = ui.clock().now();
    ui.clock().wakeIn(0);
    return;
  }

  // About ten CSS pixels make it a drag; so does any touch that catches the panel while it coasts.
  const bool isDrag =
      std::abs(pointer.at.y - pointer.pressedAt->y) > ui.tap() / 4 || std::abs(state.speed) > 0.1F;
  if (!state.dragY) {
    state.speed = 0;
    if (isDrag) state.dragY = pointer.pressedAt->y;
  }
  if (!state.dragY) return;
  ui.cancelPress();
  const auto moved = static_cast<float>(*std::exchange(state.dragY, pointer.at.y) - pointer.at.y);
  if (moved == 0) return;
  state.offset += moved;
  state.speed = moved / std::max(sinceMoved, 16.0F);
  state.movedAt = ui.clock().now();
}

int keyedDistance(Ui& ui, Rect area, bool takesArrows) {
  const int page = area.h * 3 / 4;
  if (ui.takeAction(InputAction::PageDown)) return page;
  if (ui.takeAction(InputAction::PageUp)) return -page;
  if (ui.takeAction(InputAction::Bottom)) return endless;
  if (ui.takeAction(InputAction::Top)) return -endless;
  if (takesArrows && ui.takeAction(InputAction::Down)) return page / 3;
  if (takesArrows && ui.takeAction(InputAction::Up)) return -page / 3;
  return 0;
}

/// Far enough to show some of the next row too.
int distanceToReveal(Rect target, Rect area) {
  const int margin = std::clamp((area.h - target.h) / 2, 0, 24);
  if (target.y - margin < area.y) return target.y - margin - area.y;
  return std::max(target.bottom() + margin - area.bottom(), 0);
}

void drawBar(Painter& paint, Rect track, int offset, int contentHeight) {
  paint.fill(track, colour::ink2);
  const int length = std::max(track.h * track.h / contentHeight, 8);
  paint.fill({track.x, track.y + (track.h - length) * offset / (contentHeight - track.h), track.w, length},
             colour::slate4);
}

}  // namespace

void scrollPanel(Ui& ui, const std::string& id, Rect area, const std::function<void(Rect&)>& draw,
                 ScrollOptions options) {
  ScrollState& state = ui.scrollState(id);
  // `draw` may start the state afresh.
  const int lastHeight = state.contentHeight;
  const int range = lastHeight > 0 ? std::max(lastHeight - area.h, 0) : 0;
  if (range > 0 && !ui.isCovered()) {
    followDrag(ui, state, area);
    if (options.wheelArea.value_or(area).contains(ui.pointer().at))
      state.offset += static_cast<float>(ui.wheel());
  }
  const float wanted = state.offset;
  state.offset = std::clamp(wanted, 0.0F, static_cast<float>(range));
  if (state.offset != wanted) state.speed = 0;

  const int offset = static_cast<int>(state.offset);
  const int top = area.y - offset + (options.centred ? std::max(area.h - state.contentHeight, 0) / 2 : 0);
  Rect content{area.x, top, area.w - (range > 0 ? barWidth + 2 : 0), endless};
  const std::size_t twinsBefore = ui.page().twins.size();
  const bool focusWasElsewhere = ui.newlyFocused().has_value();
  ui.grouped(id, area, [&] { ui.paint().clipped(area, [&] { draw(content); }); });
  if (range > 0) drawBar(ui.paint(), {area.right() - barWidth, area.y, barWidth, area.h}, offset, lastHeight);

  int distance =
      range > 0 && options.takesKeys ? keyedDistance(ui, area, ui.page().twins.size() == twinsBefore) : 0;
  if (ui.newlyFocused() && !focusWasElsewhere) distance += distanceToReveal(*ui.newlyFocused(), area);
  if (state.contentHeight == 0) distance += options.openAt - area.h / 2;
  state.offset += static_cast<float>(distance);
  const int height = content.y - top;
  if (options.followsEnd && height != state.contentHeight) state.offset = static_cast<float>(height);
  if (std::exchange(state.contentHeight, height) != height || (distance != 0 && height > 0))
    ui.needAnotherPass();
}

}  // namespace srps::web
