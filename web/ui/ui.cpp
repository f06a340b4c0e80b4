#include "ui/ui.h"

#include <utility>

#include "core/lists.h"
#include "ui/focus_policy.h"
#include "ui/text.h"

namespace srps::web {
namespace {

constexpr int noticeLength = 4000;
constexpr int maxSettlingPasses = 10;
/// A group with more controls is one stop for Tab.
constexpr int maxTabStopsInGroup = 12;

Twin twinOf(const Control& spec, Rect shown) {
  const bool enabled = spec.whyDisabled.empty();
  return {spec.id,   enabled ? spec.label : spec.label + ". " + spec.whyDisabled,
          spec.role, spec.flow,
          !enabled,  spec.selected,
          shown,     spec.suggestion};
}

void acknowledge(Ui& ui, const Control& pressed) {
  ui.speaker().play(pressed.whyDisabled.empty() ? "confirm" : "refuse");
  if (!pressed.whyDisabled.empty()) ui.notify(pressed.whyDisabled);
}

/// Above what it names, or else below it.
void drawTip(Ui& ui, const Landmark& tip) {
  const Rect room = ui.bounds().inset(1);
  const int width = std::min(textWidth(ui, Font::Small, tip.name) + 1, room.w - 6);
  Rect box{0, 0, width + 6, paragraphHeight(ui, Font::Small, tip.name, width) + 4};
  box.x = std::clamp(tip.area.centre().x - box.w / 2, room.x, room.right() - box.w);
  box.y = tip.area.y - box.h - 1 >= room.y ? tip.area.y - box.h - 1 : tip.area.bottom() + 1;
  well(ui.paint(), box, colour::gold3);
  paragraph(ui, box.inset(3, 2), tip.name, {.font = Font::Small, .spoken = false});
}

bool isArrow(InputAction action) { return action <= InputAction::Right; }

bool repeatsWhenHeld(InputAction action) {
  return isArrow(action) || action == InputAction::PageUp || action == InputAction::PageDown;
}

}  // namespace

Ui::Ui(Painter& painter) : painter_(painter) { items::configure(); }

void Ui::runFrame(const Input& input, const std::function<void()>& draw,
                  const std::function<void()>& afterPass) {
  display_ = input.display;
  guard_.startFrame(input.lastFrameEndedAt);
  const auto startClock = [&] {
    clock_.startFrame(input.now, display_.reducedMotion || preferences_.reducedMotion, preferences_.pace);
  };
  const auto settle = [&] {
    for (int pass = 0; pass == 0 || (unsettled_ && pass < maxSettlingPasses); ++pass) {
      startClock();
      runPass(draw);
      afterPass();
      event_ = std::exchange(nextEvent_, {});
      action_.reset();
      heardButton_.reset();
    }
    guard_.notePage(page_, input.events.empty());
  };
  if (input.events.empty()) settle();
  for (const InputEvent& event : input.events) {
    // ImGui would take a press in the pass that brings a control the focus for the keyboard's, and drop it.
    if (event.kind == InputKind::Press && request_) settle();
    startClock();
    feed(event);
    settle();
  }
  markGuarded();
  speaker_.flush(preferences_);
}

void Ui::markGuarded() {
  for (Twin& twin : page_.twins) twin.guarded = guard_.blocks(page_.screen, twin, twin.rect, clock_.now());
  if (std::ranges::any_of(page_.twins, &Twin::guarded)) clock_.wakeIn(*guard_.nextEndAfter(clock_.now()));
}

void Ui::feed(InputEvent event) {
  switch (event.kind) {
    case InputKind::Key:
    case InputKind::PadButton: feedButton(event); break;
    case InputKind::Back: action_ = {InputAction::Back}; break;
    case InputKind::Activate: break;
    case InputKind::Focus:
      showsCursor_ = true;
      if (event.name != focused_.id) nextRequest_ = {event.name, true};
      break;
    default: feedPointer(event); break;
  }
  event_ = std::move(event);
}

void Ui::feedPointer(const InputEvent& event) {
  pointer_.at = event.at;
  if (event.kind == InputKind::Press) {
    if (event.time >= noticeUntil_ - noticeLength + TapGuard::doubleTap) notice_.clear();
    pointer_.pressedAt = event.at;
    press_ = {event.at, event.time};
    isPressCancelled_ = showsCursor_ = false;
    lastDevice_ = event.isMouse ? std::optional(InputDevice::Keyboard) : std::nullopt;
  }
  if (event.kind == InputKind::Release || event.kind == InputKind::Leave) pointer_.pressedAt.reset();
  isPointerResting_ = event.kind != InputKind::Leave && !pointer_.pressedAt;
  items::setPointer(event.kind == InputKind::Leave ? std::nullopt : std::optional(event.at),
                    pointer_.pressedAt.has_value());
}

void Ui::feedButton(const InputEvent& event) {
  const InputDevice device = event.kind == InputKind::Key ? InputDevice::Keyboard : InputDevice::Pad;
  if (!event.isRepeat) {
    lastDevice_ = device;
    showsCursor_ = true;
  }
  if (listeningTo_ == device && keymap_->canBeBound(device, event.name)) {
    if (!event.isRepeat) heardButton_ = event.name;
    return;
  }
  action_ = keymap_->actionOf(device, event.name, event.pad);
  if (action_ && event.isRepeat && !repeatsWhenHeld(action_->action)) action_.reset();
}

void Ui::runPass(const std::function<void()>& draw) {
  unsettled_ = action_.has_value();
  arrowAnswered_ = std::exchange(
      arrow_, action_ && isArrow(action_->action) ? std::optional(action_->action) : std::nullopt);
  request_ = std::exchange(nextRequest_, std::nullopt);
  if (const Twin* next = arrow_ && !request_ ? nextInColumn(page_.twins, focused_.area, *arrow_) : nullptr) {
    speaker_.play("cursor");
    request_ = {next->id, true};
    arrow_.reset();
  }
  focusShownAt_ = arrival_ = lastMirrored_ = std::nullopt;
  tip_.reset();
  landmarks_.clear();
  heir_.clear();
  listeningTo_.reset();
  confirmedField_.reset();
  page_ = {};
  isDeaf_ = false;
  page_.scanlines = preferences_.scanlines;
  bounds_ = {0, 0, display_.width, display_.height};

  items::setArrow(arrow_);
  items::beginPass();
  painter_.begin({0, 0, display_.width + 1, display_.height + 1});  // the last column and row show in part
  painter_.fill(painter_.clip(), colour::ink0);
  draw();
  if (showsCursor_) page_.focus = focused_.id;
  directFocus();
  drawOverlays();
  painter_.end();
  items::endPass();
}

void Ui::reset() {
  resetFocus();
  scrolls_.clear();
  notice_.clear();
}

void Ui::returnTo(Bookmark place) {
  scrolls_ = std::move(place.scrolls);
  focusOn(std::move(place.focus));
}

void Ui::focusOn(std::string id) {
  nextRequest_ = {std::move(id)};
  unsettled_ = true;
}

/// Steps in where ImGui has left the focus on nothing in view, or has found nothing beside it.
void Ui::directFocus() {
  if (nextRequest_) return;
  if (page_.twins.empty()) {
    nextRequest_ = request_;
  } else if (!focusShownAt_) {
    focusOn(heir_.empty() ? defaultOf(page_.twins).id : heir_);
  } else if (arrowAnswered_) {
    const Twin* beside = arrival_ ? nullptr : nearestBeside(page_.twins, focused_.area, *arrowAnswered_);
    if (beside != nullptr) speaker_.play("cursor");
    // Asking even for the control that has it makes ImGui forget the line that it was moving along, which
    // scrolling would leave behind.
    nextRequest_ = {beside != nullptr ? beside->id : focused_.id, beside != nullptr};
    unsettled_ = true;
  }
}

void Ui::noteFocus(const Control& spec, Rect area, Rect shown) {
  const bool isLedHere = arrowAnswered_ && focused_.id != spec.id;
  if (isLedHere) speaker_.play("cursor");
  if (isLedHere || (request_ && request_->scrollsIntoView)) arrival_ = area;
  focused_ = {spec.id, area, group_.has_value()};
  if (spec.isIcon && showsCursor_ && !shown.isEmpty()) tip_ = {spec.label, shown};
  // A step forward that has just been used up, such as Add, hands the focus on.
  if (spec.flow != Flow::None && !spec.whyDisabled.empty() && lastUsed_ == spec.id) {
    lastUsed_.clear();
  } else if (arrival_ || !shown.isEmpty()) {
    focusShownAt_ = shown;
  } else {
    isFocusScrolledOut_ = true;
  }
}

void Ui::grouped(const std::string& id, Rect area, const std::function<void()>& draw) {
  const std::size_t twinsBefore = page_.twins.size();
  const int controlsBefore = page_.controlCount;
  const std::optional<items::Group> outer = std::exchange(group_, {{id, area}});
  isFocusScrolledOut_ = false;
  draw();
  group_ = outer;
  const std::span<Twin> members = std::span(page_.twins).subspan(twinsBefore);
  if (page_.controlCount - controlsBefore > maxTabStopsInGroup) shareTabStop(members, focused_.id);
  if (const Twin* nearest = isFocusScrolledOut_ ? nearestTo(members, focused_.area) : nullptr)
    focusOn(nearest->id);
}

void Ui::covered(const std::function<void()>& draw, bool staysReadable) {
  const bool wasCovered = std::exchange(covered_, true);
  const bool wasMuted = std::exchange(muted_, muted_ || !staysReadable);
  draw();
  covered_ = wasCovered;
  muted_ = wasMuted;
}

void Ui::passTapOn(const Landmark& control) {
  if (event_.kind != InputKind::Release || !control.area.contains(press_.at)) return;
  nextEvent_.kind = InputKind::Activate;
  nextEvent_.name = control.name;
  unsettled_ = true;
}

ControlState Ui::control(const Control& spec, Rect area) {
  lastControlHasTwin_ = false;
  const Rect shown = area.clippedTo(painter_.clip());
  mark(spec.id, area);
  const bool isField = spec.role != TwinRole::Button;
  if (covered_ && isField) page_.coveredFields.push_back(spec.id);
  const Rect itemArea = group_ ? area : shown;
  if (covered_ || itemArea.isEmpty()) return {};
  ++page_.controlCount;
  const bool isRequested = request_ && request_->id == spec.id;
  const items::State item = items::add(spec.id, itemArea, group_, isRequested);
  const bool isFocused = request_ ? isRequested : item.focused;
  if (isFocused) noteFocus(spec, area, shown);
  if (shown.isEmpty()) return {};
  if (spec.takesFocus && heir_.empty()) heir_ = spec.id;
  if (spec.isIcon) nameOnHover(spec.label, shown);

  const bool enabled = spec.whyDisabled.empty();
  const Twin twin = twinOf(spec, shown);
  // A sliver that shows at the edge of a scroll panel is too small to aim at.
  lastControlHasTwin_ = shown == area || shown.h >= tap();
  if (lastControlHasTwin_) page_.twins.push_back(twin);

  // A focus that the player cannot see changes nothing on the screen.
  ControlState state{
      .held = item.held && !isPressCancelled_, .hovered = item.hovered, .focused = isFocused && showsCursor_};
  if (isDeaf_) return state;
  if (isField && isFocused && lastDevice_ == InputDevice::Pad && takeAction(InputAction::Confirm))
    confirmedField_ = spec;
  if (isField) return state;
  const bool tapped = item.tapped && !isPressCancelled_ &&
                      !guard_.blocks(page_.screen, twin, {press_.at.x, press_.at.y, 1, 1}, press_.time);
  const std::optional<int> player = tapped ? 0 : takeTrigger(spec, isFocused);
  if (!player) return state;

  focusOn(spec.id);
  focused_ = {spec.id, area, group_.has_value()};  // for a bookmark that is made before the next pass
  lastUsed_.clear();
  state.player = *player;
  acknowledge(*this, spec);
  if (!enabled) return state;
  lastUsed_ = spec.id;
  state.activated = true;
  if (tapped) guard_.noteTap(press_.at, tap(), twin, spec.repeats);
  return state;
}

void Ui::nameOnHover(std::string_view name, Rect area) {
  if (!covered_ && !showsCursor_ && isPointerResting_ &&
      area.clippedTo(painter_.clip()).contains(pointer_.at))
    tip_ = {std::string(name), area};
}

void Ui::mark(std::string_view name, Rect area) {
  const Rect shown = area.clippedTo(painter_.clip());
  if (!shown.isEmpty()) landmarks_.push_back({std::string(name), shown});
}

std::optional<int> Ui::takeTrigger(const Control& spec, bool isFocused) {
  // A form that is submitted activates no id, and means the way forward.
  if (event_.kind == InputKind::Activate &&
      (event_.name.empty() ? spec.flow == Flow::Next : event_.name == spec.id)) {
    event_ = {};
    return 0;
  }
  if (!action_) return std::nullopt;
  const InputAction action = action_->action;
  const bool isMeant = (isFocused && action == InputAction::Confirm) || contains(spec.actions, action);
  return isMeant ? takeAction(action) : std::nullopt;
}

std::optional<int> Ui::takeAction(InputAction action) {
  if (covered_ || isDeaf_ || !action_ || action_->action != action) return std::nullopt;
  const int player = action_->player;
  action_.reset();
  return player;
}

std::optional<std::string> Ui::takeButton(InputDevice device) {
  if (covered_) return std::nullopt;
  listeningTo_ = device;
  if (heardButton_) unsettled_ = true;
  return std::exchange(heardButton_, std::nullopt);
}

void Ui::drawOverlays() {
  if (const std::optional<Rect> focus = focusShownAt_; focus && showsCursor_) {
    painter_.outline(focus->inset(-1), colour::slate5);
    painter_.sprite("cursor",
                    Point{std::max(focus->x - 11, 0) + clock_.tick() / 3 % 2, focus->centre().y - 3});
  }
  if (tip_) drawTip(*this, *tip_);
  if (notice_.empty() || !clock_.isBefore(noticeUntil_)) return;
  Rect box = bounds_.inset(10, tap() + 6).atMostWide(260);
  box.h = paragraphHeight(*this, Font::Body, notice_, box.w - 16) + 14;
  lastMirrored_.reset();
  paragraph(*this, panel(painter_, box, noticeTrim_), notice_, {.align = Align::Centre});
}

void Ui::mirror(std::string_view text, Rect where) {
  if (muted_ || text.empty()) return;
  const bool continuesRow = lastMirrored_ && where.x > lastMirrored_->x &&
                            std::abs(where.centre().y - lastMirrored_->centre().y) <= 2;
  if (continuesRow) {
    page_.lines.back().append(" ").append(text);
  } else {
    page_.lines.emplace_back(text);
  }
  lastMirrored_ = where;
}

void Ui::notify(std::string sentence, Trim trim) {
  noticeTrim_ = trim;
  notice_ = std::move(sentence);
  noticeUntil_ = clock_.now() + noticeLength;
  unsettled_ = true;
}

void Ui::mirrorHint(const std::string& hint) {
  if (lastControlHasTwin_) page_.twins.back().hint = hint;
}

}  // namespace srps::web
