#include "circuit/ringside/hands/editor.h"

#include "circuit/ringside/common/words.h"
#include "circuit/ringside/common/workings.h"
#include "circuit/ringside/hands/panels.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

struct Places {
  Places(Ui& ui, Rect body) {
    const Point size = Board::sizeFor(ui);
    const int gaugesWidth = std::max(ui.tap(), ui.isPortrait() ? std::min(body.w - size.x - 1, 66) : 50);
    Rect left = ui.isPortrait() ? body.cutTop(size.y, 2) : body.cutLeft(size.x + gaugesWidth + 2, 2);
    left = left.centred(std::min(left.w, size.x + gaugesWidth + 1), size.y);
    if (!ui.isPortrait()) left.y = body.bottom() + 2 - size.y;
    hand = left.cutLeft(size.x, 1);
    gauges = ui.isPortrait() ? left : Rect{left.x, body.y, left.w, body.h};
    body = body.inset(2, 0).atMostWide(300);
    purse = body.cutTop(std::max(ui.tap(), 28), 2);
    pouch = purse.cutLeft(4 * purse.h, 3);
    actions = body.cutBottom(std::max(ui.tap(), 24), 2);
    info = body;
  }

  Rect hand;
  Rect gauges;
  Rect pouch;
  Rect purse;
  Rect info;
  Rect actions;
};

}  // namespace

void HandEditor::draw(Ui& ui) {
  const Jewellery& jewellery = mode_.jewellery();
  if (std::exchange(hasNewRing_, false)) takeNewRing();
  if (held_ && jewellery.at(*held_) == nullptr) held_.reset();
  drawDimWorld(mode_, ui, 200);
  Rect screen = ui.bounds();
  drawBar(ui, cutBar(ui, screen));
  screen.cutBottom(2);
  const Places places(ui, screen);
  const Board board(mode_, ui, places.hand, places.pouch, static_cast<Side>(tab_));

  followDrag(ui, board);
  const std::optional<Jewellery> proposed = aim_ ? outcomeOf(*aim_) : std::nullopt;
  board.draw(jewellery, held_, isDragging_);
  drawPlaces(ui, board);
  const GaugeTaps taps = drawGauges(mode_, ui, places.gauges, board.side(), proposed ? &*proposed : nullptr);
  if (taps.radar) mode_.app().openDialog(radarDialog());
  if (taps.sign) mode_.app().openDialog(dialogOfSign(board.side(), *taps.sign));
  drawBesidePouch(ui, places.purse);
  scrollPanel(ui, "ring", places.info, [&](Rect& flow) { drawInfo(ui, flow); });
  drawActions(ui, places.actions);
  if (isDragging_ && held_)
    drawRing(ui, Rect{ui.pointer().at.x, ui.pointer().at.y - 10, 0, 0}, *mode_.rules().content,
             *jewellery.at(*held_));
}

void HandEditor::takeNewRing() {
  const Jewellery& jewellery = mode_.jewellery();
  held_ = Place{std::nullopt, sizeOf(jewellery.pouch) - 1};
  const auto ringsOn = [&](Side side) { return std::ranges::count(jewellery.places(), side, &Place::side); };
  tab_ = ringsOn(Side::Right) < ringsOn(Side::Left) ? 1 : 0;
}

void HandEditor::letGo(Ui& ui) {
  mode_.app().later([this, &ui] { hold(ui, std::nullopt); });
}

/// If the held ring can go there. `to` becomes where it would land.
std::optional<Jewellery> HandEditor::outcomeOf(Place& to) const {
  Jewellery moved = mode_.jewellery();
  return held_ && !moveRing(*mode_.rules().content, moved, *held_, to) ? std::optional(moved) : std::nullopt;
}

void HandEditor::hold(Ui& ui, std::optional<Place> place) {
  held_ = place;
  isSwapping_ = false;
  ui.scrollState("ring") = {};
  ui.needAnotherPass();
}

void HandEditor::drop(Ui& ui, Place to) {
  const Move move{*held_, to};
  if (outcomeOf(to)) {
    ui.speaker().play("ring-place");
    letGo(ui);
  }
  mode_.play(move);
}

void HandEditor::followDrag(Ui& ui, const Board& board) {
  const Pointer& pointer = ui.pointer();
  if (ui.isCovered()) return;
  if (!pointer.pressedAt) {
    const std::optional<Place> to = board.placeAt(pointer.at);
    if (std::exchange(isDragging_, false) && held_ && to && to != held_) drop(ui, *to);
    return;
  }
  const std::optional<Place> from = board.placeAt(*pointer.pressedAt);
  const int distance =
      std::abs(pointer.at.x - pointer.pressedAt->x) + std::abs(pointer.at.y - pointer.pressedAt->y);
  if (isDragging_ || !from || mode_.jewellery().at(*from) == nullptr || distance < ui.tap() / 2) return;
  ui.cancelPress();
  ui.speaker().play("ring-lift");
  hold(ui, from);
  isDragging_ = true;
}

void HandEditor::drawBar(Ui& ui, Rect bar) {
  if (iconButton(ui, bar.cutLeft(ui.tap(), 2),
                 {.id = "back", .label = tr("Back"), .actions = {InputAction::Back}}, "icon/back"))
    mode_.app().back();
  if (plainButton(ui, bar.cutRight(std::max(ui.tap(), 46), 2),
                  {.id = "undo", .label = tr("Undo"), .whyDisabled = mode_.whyNot(Undo{})})) {
    mode_.play(Undo{});
    letGo(ui);
  }
  bar = bar.atMostWide(220);
  if (tabs(ui, bar, {{"left", trIn("hand", "Left")}, {"right", trIn("hand", "Right")}}, tab_))
    ui.needAnotherPass();
  if (isDragging_ && bar.contains(ui.pointer().at)) tab_ = ui.pointer().at.x < bar.centre().x ? 0 : 1;
}

void HandEditor::drawPlaces(Ui& ui, const Board& board) {
  const HandWorth now = worthOfHand(mode_, mode_.jewellery().hands, board.side());
  const std::optional<Place> aimed =
      std::exchange(aim_, isDragging_ ? board.placeAt(ui.pointer().at) : std::nullopt);
  hasChoice_ = false;
  for (const Place place : board.places()) drawPlace(ui, board, place, now);
  if (aim_ != aimed) ui.needAnotherPass();
}

void HandEditor::drawPlace(Ui& ui, const Board& board, Place place, const HandWorth& now) {
  const Ring* ring = mode_.jewellery().at(place);
  const Rect area = board.areaOf(place);
  Control spec{
      .id = concat(place.side ? "knuckle-" : "pouch-", place.index),
      .label = tr("{place}: {ring}.",
                  {{"place", placeName(place)},
                   {"ring", ring != nullptr ? ringName(*mode_.rules().content, *ring) : msg("empty")}}),
      .selected = place == held_};
  Place landing = place;
  const std::optional<Jewellery> moved = ring == nullptr || isSwapping_ ? outcomeOf(landing) : std::nullopt;
  const bool isOpen = moved && landing == place;
  if (isOpen && place.side && ring == nullptr) {
    spec.label += concat(" ", drawGains(ui, area, now, worthOfHand(mode_, moved->hands, board.side())));
    spec.label += markNamedPair(mode_, ui, area, moved->hands, place);
  }
  if (isChoice(place, isOpen)) spec.flow = Flow::Choice;
  hasChoice_ = hasChoice_ || spec.flow == Flow::Choice;
  if (isOpen && ring != nullptr) ui.paint().outline(area.inset(ui.clock().tick() / 3 % 2), colour::green3);
  if (ring != nullptr && !held_ && canImprove(place))
    ui.paint().sprite("spark/1", Point{area.right() - 11, area.y});

  const ControlState state = ui.control(spec, area);
  if (isOpen && !isDragging_ && (state.hovered || (state.focused && !aim_))) aim_ = place;
  if (state.activated) tap(ui, place);
}

bool HandEditor::isChoice(Place place, bool isOpen) const {
  return isOpen && place.side && !held_->side && mode_.jewellery().at(place) == nullptr;
}

void HandEditor::tap(Ui& ui, Place place) {
  const bool hasRing = mode_.jewellery().at(place) != nullptr;
  if (held_ && place != held_ && (!hasRing || isSwapping_)) {
    drop(ui, place);
  } else if (hasRing) {
    ui.speaker().play("ring-lift");
    hold(ui, place == held_ ? std::nullopt : std::optional(place));
  }
}

App::Screen HandEditor::radarDialog() const {
  return [&mode = mode_](App&, Ui& ui) {
    ui.nameScreen("circuit-radar");
    closeButton(mode, ui,
                dialogBox(ui, {[&](Rect& flow) { drawRadar(ui, flow.cutTop(96, 2), radarFor(mode)); }}));
  };
}

App::Screen HandEditor::dialogOfSign(Side side, Throw sign) const {
  return signDialog(mode_, mode_.sparring(mode_.jewellery().hands).view(), Seat::Player, side, sign);
}

void HandEditor::infoRows(Ui& ui, Rect& card) const {
  if (isSwapping_) textRow(ui, card, tr("Pick the ring to swap it with."), {.colour = ink::gold});
  if (held_ && !held_->side && hasChoice_ && !isSwapping_)
    textRow(ui, card, tr("Tap a green box to wear it. Each shows what Rock, Paper and Scissors gain."),
            {Font::Small, ink::good});
  if (held_) {
    heldRingRows(mode_, ui, card, *held_, nextLevelOf(*mode_.jewellery().at(*held_)));
    return;
  }
  textRow(ui, card, tr("Tap a ring to read it, then an empty place to move it. Or drag it."));
  if (mode_.rules().features[Feature::Stances])
    textRow(ui, card, tr("Tap a sign for its stances."), {.colour = ink::gold});
}

void HandEditor::drawInfo(Ui& ui, Rect& flow) {
  drawCard(ui, flow, {[&](Rect& card) { infoRows(ui, card); }});
}

void HandEditor::swapButton(Ui& ui, Rect area) {
  if (!plainButton(ui, area, {.id = "swap", .label = tr("Swap"), .selected = isSwapping_})) return;
  isSwapping_ = !isSwapping_;
  ui.needAnotherPass();
}

void HandEditor::doneButton(Ui& ui, Rect area) const {
  const Control done{.id = "done", .label = tr("Done"), .flow = hasChoice_ ? Flow::None : Flow::Next};
  if (held_ ? plainButton(ui, area, done) : button(ui, area, done)) mode_.app().back();
}

void HandEditor::drawActions(Ui& ui, Rect row) {
  if (held_) swapButton(ui, row.cutLeft(row.w / 2, 1));
  doneButton(ui, row);
}

}  // namespace srps::web::circuit
