#include "ui/ui.h"

#include <cfloat>
#include <utility>

#include <imgui.h>
#include <imgui_internal.h>

#include "core/lists.h"
#include "ui/text.h"

namespace srps::web {
namespace {

constexpr int noticeLength = 4000;
constexpr int maxSettlingPasses = 8;

ImRect toImRect(Rect area) {
  return {static_cast<float>(area.x), static_cast<float>(area.y), static_cast<float>(area.right()),
          static_cast<float>(area.bottom())};
}

void setArrowKeys(std::string_view pressed) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiKey_LeftArrow, pressed == "arrowleft");
  io.AddKeyEvent(ImGuiKey_RightArrow, pressed == "arrowright");
  io.AddKeyEvent(ImGuiKey_UpArrow, pressed == "arrowup");
  io.AddKeyEvent(ImGuiKey_DownArrow, pressed == "arrowdown");
}

}  // namespace

Ui::Ui(Painter& painter) : painter_(painter) {
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigFlags = ImGuiConfigFlags_NavEnableKeyboard;
  io.ConfigInputTrickleEventQueue = false;
}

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
      event_ = {};
      setArrowKeys("");
    }
    guard_.notePage(page_, input.events.empty());
  };
  if (input.events.empty()) settle();
  for (const InputEvent& event : input.events) {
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
  ImGuiIO& io = ImGui::GetIO();
  if (event.kind <= InputKind::Wheel) {
    pointer_.at = event.at;
    const bool isGone = event.kind == InputKind::Leave;
    io.AddMousePosEvent(isGone ? -FLT_MAX : static_cast<float>(event.at.x),
                        isGone ? -FLT_MAX : static_cast<float>(event.at.y));
  }
  switch (event.kind) {
    case InputKind::Press:
      if (event.time >= noticeUntil_ - noticeLength + TapGuard::doubleTap) notice_.clear();
      pointer_.pressedAt = event.at;
      press_ = {event.at, event.time};
      break;
    case InputKind::Release:
    case InputKind::Leave: pointer_.pressedAt.reset(); break;
    case InputKind::Key: setArrowKeys(event.name); break;
    default: break;
  }
  cursor_.notice(event);
  io.AddMouseButtonEvent(ImGuiMouseButton_Left, pointer_.pressedAt.has_value());
  event_ = std::move(event);
}

void Ui::runPass(const std::function<void()>& draw) {
  unsettled_ = event_.kind == InputKind::Key;
  cursor_.startPass(event_.kind == InputKind::Key);
  page_ = {};
  isDeaf_ = false;
  page_.scanlines = preferences_.scanlines;
  bounds_ = {0, 0, display_.width, display_.height};
  controlCount_ = 0;
  lastMirrored_.reset();

  ImGui::NewFrame();
  GImGui->NavDisableMouseHover = false;  // ImGui waits for the mouse to move, which a finger never does
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::Begin("game", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PushClipRect({0, 0}, ImGui::GetIO().DisplaySize, false);
  painter_.begin({0, 0, display_.width + 1, display_.height + 1});  // the last column and row show in part
  painter_.fill(painter_.clip(), colour::ink0);
  draw();
  if (cursor_.isShown()) page_.focus = cursor_.id();
  if (cursor_.endPass(page_)) unsettled_ = true;
  drawOverlays();
  painter_.end();
  ImGui::PopClipRect();
  ImGui::End();
  ImGui::Render();
}

void Ui::reset() {
  resetFocus();
  scrolls_.clear();
  notice_.clear();
}

void Ui::returnTo(Bookmark place) {
  scrolls_ = std::move(place.scrolls);
  cursor_.moveTo(std::move(place.focus));
}

void Ui::covered(const std::function<void()>& draw, bool staysReadable) {
  const bool wasCovered = std::exchange(covered_, true);
  const bool wasMuted = std::exchange(muted_, muted_ || !staysReadable);
  draw();
  covered_ = wasCovered;
  muted_ = wasMuted;
}

ControlState Ui::control(const Control& spec, Rect area) {
  const Rect shown = area.clippedTo(painter_.clip());
  if (covered_ && spec.role != TwinRole::Button) page_.coveredFields.push_back(spec.id);
  if (covered_) return {};
  ++controlCount_;
  if (shown.isEmpty()) return {};
  const bool enabled = spec.whyDisabled.empty();
  const Twin twin{spec.id,   enabled ? spec.label : spec.label + ". " + spec.whyDisabled,
                  spec.role, spec.flow,
                  !enabled,  spec.selected,
                  shown,     spec.suggestion};
  // A sliver that shows at the edge of a scroll panel is too small to aim at, though the cursor may move to
  // it.
  if (shown == area || shown.h >= tap()) page_.twins.push_back(twin);

  ControlState state;
  const ImGuiID id = ImGui::GetID(spec.id.c_str());
  ImGui::ItemAdd(toImRect(shown), id);
  const bool tapped =
      ImGui::ButtonBehavior(toImRect(shown), id, &state.hovered, &state.held, ImGuiButtonFlags_NoNavFocus) &&
      !guard_.blocks(page_.screen, twin, {press_.at.x, press_.at.y, 1, 1}, press_.time);
  state.held = state.held && state.hovered;
  if (cursor_.visit(spec, area, shown)) {
    unsettled_ = true;
    speaker_.play("cursor");
  }
  if (isDeaf_ || spec.role != TwinRole::Button || !(tapped || isTriggered(spec))) return state;

  unsettled_ = true;
  cursor_.noteUse(spec);
  state.activated = enabled;
  speaker_.play(enabled ? "confirm" : "refuse");
  if (!enabled) notify(spec.whyDisabled);
  if (tapped && enabled) guard_.noteTap(press_.at, tap(), twin, spec.repeats);
  return state;
}

bool Ui::isTriggered(const Control& spec) {
  if (event_.kind == InputKind::Activate) {
    // A form that is submitted activates no id, and means the way forward.
    const bool isMeant = event_.name.empty() ? spec.flow == Flow::Next : event_.name == spec.id;
    if (isMeant) event_ = {};
    return isMeant;
  }
  if (cursor_.id() == spec.id && takeKey("enter")) return true;
  return std::ranges::any_of(spec.keys, [&](std::string_view key) { return takeKey(key); });
}

bool Ui::takeKey(std::string_view key) {
  if (covered_ || isDeaf_ || event_.kind != InputKind::Key || event_.name != key) return false;
  event_ = {};
  return true;
}

void Ui::drawOverlays() {
  if (const std::optional<Rect> focus = cursor_.area(); focus && cursor_.isShown()) {
    painter_.outline(focus->inset(-1), colour::slate5);
    painter_.sprite("cursor",
                    Point{std::max(focus->x - 11, 0) + clock_.tick() / 3 % 2, focus->centre().y - 3});
  }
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

void Ui::cancelPress() { ImGui::ClearActiveID(); }

}  // namespace srps::web
