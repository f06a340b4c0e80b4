#include "classic/screens/jessie/speech.h"

#include "classic/screens/common/ring.h"
#include "core/text.h"
#include "ui/placement.h"

namespace srps::web::classic {
namespace {

constexpr int millisecondsALetter = 24;
constexpr int lingerTime = 3000;
constexpr int portraitGap = 6;
constexpr int nameHeight = 11;
constexpr int arrowRoom = 8;
constexpr int leastHeight = portraitSize + 2 * panelPadding.y + 2;
constexpr int narrowWidth = 200;

Rect textArea(Rect frame, const DialogueBox& box) {
  Rect area = frame.inset(panelPadding.x, panelPadding.y);
  if (!box.expression) return area.inset(4, 0);
  area.cutLeft(portraitSize, portraitGap);
  area.cutTop(nameHeight, 1);
  return area;
}

bool pointsAt(const SpokenBox& box, const Landmark& landmark) {
  return std::ranges::any_of(box.pointsAt,
                             [&](const std::string& start) { return landmark.name.starts_with(start); });
}

std::vector<Rect> targetsOf(const Ui& ui, const SpokenBox& box) {
  std::vector<Rect> targets;
  for (const Landmark& landmark : ui.landmarks()) {
    if (pointsAt(box, landmark)) targets.push_back(landmark.area);
  }
  return targets;
}

/// The box with the row of buttons on top of it. One that points at something is only as tall as its words.
Rect placeOf(Ui& ui, const DialogueBox& box, std::span<const Rect> targets) {
  Rect room = ui.bounds().inset(2);
  const int width = std::min(room.w, 340);
  const int tools = ui.tap() + 1;
  if (targets.empty()) return room.cutBottom((ui.isPortrait() ? 92 : leastHeight) + tools).atMostWide(width);
  const auto sizeAt = [&](int across) {
    const Rect words = textArea({0, 0, across, 0}, box);
    const int needed = paragraphHeight(ui, Font::Body, box.text, words.w) - words.h;
    return Point{across, std::clamp(needed, leastHeight, 116) + tools};
  };
  return placeClearOf(targets, room, std::array{sizeAt(width), sizeAt(std::min(width, narrowWidth))});
}

/// Dims all but the targets, and rings them.
void lightUp(Ui& ui, std::span<const Rect> targets) {
  Painter& paint = ui.paint();
  Rect rest = paint.clip();
  if (!targets.empty()) {
    const int left = std::ranges::min(targets, {}, &Rect::x).x;
    const int top = std::ranges::min(targets, {}, &Rect::y).y;
    const int right = std::ranges::max(targets, {}, &Rect::right).right();
    const int bottom = std::ranges::max(targets, {}, &Rect::bottom).bottom();
    dim(paint, rest.cutTop(top), 130);
    dim(paint, rest.cutBottom(rest.bottom() - bottom), 130);
    dim(paint, rest.cutLeft(left), 130);
    rest.cutLeft(right - left);
  }
  dim(paint, rest, targets.empty() ? 90 : 130);
  for (const Rect target : targets)
    paint.outline(target, ui.clock().tick() / 4 % 2 == 0 ? colour::gold4 : colour::gold2);
}

/// The venue stands on the dialogue box, with the two of them in it.
void drawMeeting(Ui& ui, const Script& script, Rect box) {
  drawMenuBackdrop(ui);
  const Rect scene{0, ui.bounds().y, ui.paint().clip().w, box.y - ui.bounds().y - 1};
  drawVenue(ui, scene, script.venue, Crowd::Absent, scene.centre().x);
  ui.paint().sprite(concat("jessie/watching/", ui.clock().tick() / 6 % 2),
                    Point{box.x + bustSize.x + 12, scene.bottom() - 62});
  ui.paint().clipped(scene,
                     [&] { drawBust(ui, {script.portrait, {box.x, scene.bottom() - Ring::bustHeight}}); });
}

void drawBox(Ui& ui, Rect frame, const DialogueBox& box, int letters, bool isTyped) {
  Rect inner = panel(ui.paint(), frame, box.expression ? Trim::Gold : Trim::Plain);
  Rect area = textArea(frame, box);
  if (box.expression) {
    framedSprite(ui.paint(), inner.cutLeft(portraitSize, portraitGap),
                 concat("jessie/", nameOf(*box.expression)), shades::cyan);
    label(ui, inner.cutTop(nameHeight), tr("Jessie"), {Font::Heading, ink::gold});
  } else {
    area = area.centred(area.w, std::min(paragraphHeight(ui, Font::Body, box.text, area.w), area.h));
  }
  paragraph(ui, area, box.text, {.colour = box.expression ? ink::plain : ink::quiet}, letters);
  if (isTyped)
    ui.paint().sprite("icon/right",
                      Point{frame.right() - 17 + ui.clock().tick() / 3 % 2, frame.bottom() - 16});
}

/// The box, or anywhere round it. That includes what she has lit up, which a newcomer takes for the way on.
bool isTappedOn(Ui& ui, Rect frame, Rect place, bool takesBack) {
  Control next{.id = "jessie-next", .label = tr("Continue"), .flow = Flow::Next};
  if (takesBack) next.actions = {InputAction::Back};
  bool isTapped = ui.control(next, frame).activated;
  Rect rest = ui.bounds();
  std::array sides{rest.cutTop(place.y - rest.y), rest.cutBottom(rest.bottom() - place.bottom()),
                   rest.cutLeft(place.x - rest.x), rest.cutRight(rest.right() - place.right())};
  if (sides[1].h > sides[0].h) std::swap(sides[0], sides[1]);
  for (int index = 0; index < sizeOf(sides); ++index) {
    if (std::min(sides[index].w, sides[index].h) < ui.tap()) continue;
    const std::string id = index == 0 ? "jessie-backdrop" : concat("jessie-backdrop-", index);
    isTapped = ui.control({.id = id, .label = tr("Continue")}, sides[index]).activated || isTapped;
  }
  return isTapped;
}

/// Whoever taps what she has told them to tap need not do so twice.
void passTapToTarget(Ui& ui, const SpokenBox& box, Rect place) {
  if (place.contains(ui.pointer().at)) return;
  for (const Landmark& landmark : ui.landmarks()) {
    if (pointsAt(box, landmark)) ui.passTapOn(landmark);
  }
}

}  // namespace

bool Speech::play(Classic& mode, Ui& ui, const Script& script) {
  if (box_ >= sizeOf(script.boxes)) return finish(ui);
  const SpokenBox& spoken = script.boxes[box_];
  const DialogueBox whole{spoken.expression, tr(spoken.text)};
  const std::vector<Rect> targets = targetsOf(ui, spoken);
  const Rect place = placeOf(ui, whole, targets);
  Rect frame = place;
  Rect tools = frame.cutTop(ui.tap(), 1);
  const DialogueBox box = pageOf(ui, whole, frame);
  const bool isLast = box_ + 1 == sizeOf(script.boxes) && !pager_.hasMore();
  if (!boxStart_) ui.resetFocus();
  boxStart_ = boxStart_.value_or(ui.clock().now());
  const int typingTime = sizeOf(box.text) * millisecondsALetter;
  const int letters = ui.clock().elapsed(*boxStart_, typingTime) / millisecondsALetter;
  const bool isTyped = letters == sizeOf(box.text);
  if (!isTyped && box.expression)
    ui.speaker().playOnce(concat("text ", static_cast<long long>(ui.clock().now()) / 70), "text");

  if (script.venue > 0) {
    drawMeeting(ui, script, frame);
  } else {
    lightUp(ui, targets);
  }
  drawBox(ui, frame, box, letters, isTyped);

  settingsButton(mode, ui, tools.cutRight(ui.tap(), 2));
  const bool offersSkip = script.boxes.size() > 1 || !isLast;
  const bool skipped =
      offersSkip && button(ui, tools.cutRight(48),
                           {.id = "jessie-skip", .label = tr("Skip"), .actions = {InputAction::Back}});
  const bool tapped = isTappedOn(ui, frame, place, !offersSkip);
  const bool hasLingered = script.dismissesItself &&
                           !ui.clock().isBefore(*boxStart_ + ui.clock().duration(typingTime) + lingerTime);
  if (tapped && !isTyped) {
    boxStart_ = ui.clock().now() - ui.clock().duration(typingTime);
  } else if (skipped || ((tapped || hasLingered) && isLast)) {
    if (tapped) passTapToTarget(ui, spoken, place);
    return finish(ui);
  } else if (tapped || hasLingered) {
    if (!pager_.hasMore()) ++box_;
    pager_.turn();
    boxStart_.reset();
    ui.needAnotherPass();
  }
  return false;
}

/// The part of `box` that is on show, which is all of it if it fits.
DialogueBox Speech::pageOf(Ui& ui, const DialogueBox& box, Rect frame) {
  Rect area = textArea(frame, box);
  if (!Pager::isNeeded(ui, box.text, area)) {
    pager_ = {};
    return box;
  }
  area.cutBottom(box.expression ? arrowRoom : 2 * arrowRoom);  // narration is centred
  return {box.expression, std::string(pager_.page(ui, box.text, Font::Body, area))};
}

bool Speech::finish(Ui& ui) {
  *this = {};
  ui.resetFocus();
  return true;
}

}  // namespace srps::web::classic
