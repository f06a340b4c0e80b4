#include "circuit/run/gems.h"
#include "circuit/screens/common/words.h"
#include "circuit/screens/hands/dialogs.h"
#include "circuit/screens/hands/panels.h"
#include "circuit/screens/screens.h"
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

/// A tap picks a ring up, and a tap on an empty place puts it down. So does a drag.
class Editor {
 public:
  explicit Editor(Errand errand) : errand_(errand) {}

  void operator()(Circuit& mode, Ui& ui) {
    const Jewellery& jewellery = mode.view().holdings.jewellery;
    if (openedAt_ < 0) open(mode);
    if (held_ && jewellery.at(*held_) == nullptr) held_.reset();
    ui.nameScreen("circuit-hands");
    mode.announceFeats();
    drawDimWorld(mode, ui, 200);
    Rect screen = ui.bounds();
    drawBar(mode, ui, cutBar(ui, screen));
    screen.cutBottom(2);
    const Places places(ui, screen);
    const Board board(mode, ui, places.hand, places.pouch, static_cast<Side>(tab_));

    followDrag(mode, ui, board);
    const std::optional<Jewellery> proposed = aim_ ? outcomeOf(mode, *aim_) : std::nullopt;
    board.draw(jewellery, held_, isDragging_);
    drawPlaces(mode, ui, board);
    drawGauges(mode, ui, places.gauges, board.side(), proposed ? &*proposed : nullptr);
    drawPurse(ui, places.purse, mode.view().holdings.gems);
    scrollPanel(ui, "ring", places.info, [&](Rect& flow) { drawInfo(mode, ui, flow); });
    drawActions(mode, ui, places.actions);
    if (isDragging_ && held_)
      drawRing(ui, Rect{ui.pointer().at.x, ui.pointer().at.y - 10, 0, 0}, mode.content(),
               *jewellery.at(*held_));
  }

 private:
  /// A new ring starts over the hand that has fewer.
  void open(Circuit& mode) {
    const Jewellery& jewellery = mode.view().holdings.jewellery;
    openedAt_ = mode.run().actionsTaken();
    if (errand_ != Errand::PlaceNewRing) return;
    held_ = Place{std::nullopt, sizeOf(jewellery.pouch) - 1};
    const auto ringsOn = [&](Side side) {
      return std::ranges::count(jewellery.places(), side, &Place::side);
    };
    tab_ = ringsOn(Side::Right) < ringsOn(Side::Left) ? 1 : 0;
  }

  /// If the held ring can go there. `to` becomes where it would land.
  std::optional<Jewellery> outcomeOf(const Circuit& mode, Place& to) const {
    Jewellery moved = mode.view().holdings.jewellery;
    return held_ && !moveRing(mode.content(), moved, *held_, to) ? std::optional(moved) : std::nullopt;
  }

  void hold(Ui& ui, std::optional<Place> place) {
    held_ = place;
    isSwapping_ = false;
    ui.scrollState("ring") = {};
    ui.needAnotherPass();
  }

  void drop(Circuit& mode, Ui& ui, Place to) {
    const Move move{*held_, to};
    if (outcomeOf(mode, to)) {
      ui.speaker().play("ring-place");
      mode.later([this, &ui] { hold(ui, std::nullopt); });
    }
    mode.play(move);
  }

  void followDrag(Circuit& mode, Ui& ui, const Board& board) {
    const Pointer& pointer = ui.pointer();
    if (ui.isCovered()) return;
    if (!pointer.pressedAt) {
      const std::optional<Place> to = board.placeAt(pointer.at);
      if (std::exchange(isDragging_, false) && held_ && to && to != held_) drop(mode, ui, *to);
      return;
    }
    const std::optional<Place> from = board.placeAt(*pointer.pressedAt);
    const int distance =
        std::abs(pointer.at.x - pointer.pressedAt->x) + std::abs(pointer.at.y - pointer.pressedAt->y);
    if (isDragging_ || !from || mode.view().holdings.jewellery.at(*from) == nullptr ||
        distance < ui.tap() / 2)
      return;
    ui.cancelPress();
    ui.speaker().play("ring-lift");
    hold(ui, from);
    isDragging_ = true;
  }

  void drawBar(Circuit& mode, Ui& ui, Rect bar) {
    if (iconButton(ui, bar.cutLeft(ui.tap(), 2),
                   {.id = "back", .label = tr("Back"), .actions = {InputAction::Back}}, "icon/back"))
      mode.back();
    if (plainButton(ui, bar.cutRight(std::max(ui.tap(), 46), 2),
                    {.id = "undo", .label = tr("Undo"), .whyDisabled = mode.whyNot(Undo{})})) {
      mode.play(Undo{});
      mode.later([this, &ui] { hold(ui, std::nullopt); });
    }
    bar = bar.atMostWide(220);
    if (tabs(ui, bar, {{"left", trIn("hand", "Left")}, {"right", trIn("hand", "Right")}}, tab_))
      ui.needAnotherPass();
    if (isDragging_ && bar.contains(ui.pointer().at)) tab_ = ui.pointer().at.x < bar.centre().x ? 0 : 1;
  }

  void drawPlaces(Circuit& mode, Ui& ui, const Board& board) {
    const HandWorth now = worthOfHand(mode, mode.view().holdings.jewellery.hands, board.side());
    const std::optional<Place> aimed =
        std::exchange(aim_, isDragging_ ? board.placeAt(ui.pointer().at) : std::nullopt);
    hasChoice_ = false;
    for (const Place place : board.places()) drawPlace(mode, ui, board, place, now);
    if (aim_ != aimed) ui.needAnotherPass();
  }

  void drawPlace(Circuit& mode, Ui& ui, const Board& board, Place place, const HandWorth& now) {
    const Ring* ring = mode.view().holdings.jewellery.at(place);
    const Rect area = board.areaOf(place);
    Control spec{.id = concat(place.side ? "knuckle-" : "pouch-", place.index),
                 .label = tr("{place}: {ring}.",
                             {{"place", placeName(place)},
                              {"ring", ring != nullptr ? ringName(mode.content(), *ring) : msg("empty")}}),
                 .selected = place == held_};
    Place landing = place;
    const std::optional<Jewellery> moved =
        ring == nullptr || isSwapping_ ? outcomeOf(mode, landing) : std::nullopt;
    const bool isOpen = moved && landing == place;
    if (isOpen && place.side && ring == nullptr) {
      spec.label += concat(" ", drawGains(ui, area, now, worthOfHand(mode, moved->hands, board.side())));
      spec.label += markNamedPair(mode, ui, area, moved->hands, place);
      if (!held_->side && errand_ != Errand::Hone) spec.flow = Flow::Choice;
    }
    if (errand_ == Errand::Hone && !canHone(mode) && !mode.run().check(Hone{place})) spec.flow = Flow::Choice;
    hasChoice_ = hasChoice_ || spec.flow == Flow::Choice;
    if (isOpen && ring != nullptr) ui.paint().outline(area.inset(ui.clock().tick() / 3 % 2), colour::green3);
    if (ring != nullptr && !held_ && !mode.run().check(Raise{place}))
      ui.paint().sprite("spark/1", Point{area.right() - 11, area.y});

    const ControlState state = ui.control(spec, area);
    if (isOpen && !isDragging_ && (state.hovered || (state.focused && !aim_ && ui.lastDevice())))
      aim_ = place;
    if (state.activated) tap(mode, ui, place, ring != nullptr);
  }

  void tap(Circuit& mode, Ui& ui, Place place, bool hasRing) {
    if (errand_ == Errand::Fuse && held_ && hasRing && place != held_) {
      const std::string refusal = mode.whyNot(Fuse{*held_, place});
      if (refusal.empty()) mode.openDialog(fuseDialog({*held_, place}));
      if (!refusal.empty()) ui.notify(refusal);
    } else if (held_ && place != held_ && (!hasRing || isSwapping_)) {
      drop(mode, ui, place);
    } else if (hasRing) {
      ui.speaker().play("ring-lift");
      hold(ui, place == held_ ? std::nullopt : std::optional(place));
    }
  }

  bool canHone(const Circuit& mode) const { return held_ && !mode.run().check(Hone{*held_}); }

  void hintRows(const Circuit& mode, Ui& ui, Rect& card) const {
    if (errand_ == Errand::Hone) {
      textRow(ui, card, tr("Pick the ring that is to gain a level."));
      return;
    }
    textRow(ui, card, tr("Tap a ring to read it, then an empty place to move it. Or drag it."));
    if (mode.features()[Feature::Stances])
      textRow(ui, card, tr("Tap a sign for its stances."), {.colour = ink::gold});
  }

  /// It names each named fusion that two of the run's rings could make.
  void fuseRows(const Circuit& mode, Ui& ui, Rect& card) const {
    textRow(ui, card,
            held_ ? tr("Now pick the ring to fuse into it.")
                  : tr("Pick the ring whose place the two will share."),
            {.colour = ink::gold});
    const Jewellery& jewellery = mode.view().holdings.jewellery;
    for (const Union& fusion : mode.content().fusions) {
      const auto isOwned = [&](int kind) {
        return countIf(jewellery.places(), [&](Place place) {
                 return jewellery.at(place)->kind == kind && !jewellery.at(place)->second;
               }) > 0;
      };
      if (std::ranges::all_of(fusion.of, isOwned))
        textRow(ui, card,
                tr("{one} and {another} make {name}.", {{"one", mode.content().rings[fusion.of[0]].name},
                                                        {"another", mode.content().rings[fusion.of[1]].name},
                                                        {"name", fusion.name}}),
                {Font::Small, ink::good});
    }
  }

  void drawInfo(Circuit& mode, Ui& ui, Rect& flow) {
    if (mode.run().actionsTaken() == openedAt_) drawLesson(ui, flow, mode.takeLesson(true));
    drawCard(ui, flow, {[&](Rect& card) {
               if (isSwapping_)
                 textRow(ui, card, tr("Pick the ring to swap it with."), {.colour = ink::gold});
               if (errand_ == Errand::Fuse) fuseRows(mode, ui, card);
               if (held_) {
                 heldRingRows(mode, ui, card, *held_);
               } else if (errand_ != Errand::Fuse) {
                 hintRows(mode, ui, card);
               }
             }});
  }

  void raiseButton(Circuit& mode, Ui& ui, Rect area) {
    const Ring& ring = *mode.view().holdings.jewellery.at(*held_);
    const Gem gem = gemToRaise(mode.view().holdings.gems, ring).value_or(gemFor(ring.level));
    const int level = levelAfter(mode.content(), gem, ring.level);
    ButtonFace face = blankButton(
        ui, area,
        {.id = "raise",
         .label = tr("Raise it to level {level}: {gem}", {{"level", level}, {"gem", gemName(gem)}}),
         .whyDisabled = mode.whyNot(Raise{*held_}),
         .actions = {InputAction::AddSkill}},
        &shades::green);
    ui.paint().sprite(concat("gem/", nameOf(gem)), face.content.cutLeft(12));
    face.style.font = Font::Body;
    label(ui, face.content, trIn("level", "To {level}", {{"level", level}}), face.style);
    if (!face.activated) return;
    ui.speaker().play("ring-raise");
    mode.play(Raise{*held_});
  }

  void drawRingActions(Circuit& mode, Ui& ui, Rect row) {
    const bool hasGems = mode.features()[Feature::Gems];
    const int count = hasGems ? 3 : 2;
    if (hasGems) raiseButton(mode, ui, row.column(2, count, 1));
    if (plainButton(ui, row.column(0, count, 1),
                    {.id = "swap", .label = tr("Swap"), .selected = isSwapping_})) {
      isSwapping_ = !isSwapping_;
      ui.needAnotherPass();
    }
    if (!held_->side) {
      if (!plainButton(ui, row.column(1, count, 1), {.id = "melt", .label = tr("Melt")}, &shades::red))
        return;
      ui.speaker().play("ring-melt");
      mode.play(Melt{*held_});
      mode.later([this, &ui] { hold(ui, std::nullopt); });
    } else if (hasGems &&
               plainButton(ui, row.column(1, count, 1),
                           {.id = "gild", .label = tr("Gild"), .whyDisabled = mode.whyNot(Gild{*held_})})) {
      mode.openDialog(gildDialog(*held_));
    }
  }

  void drawActions(Circuit& mode, Ui& ui, Rect row) {
    if (errand_ == Errand::Hone && held_) {
      if (!button(ui, row,
                  {.id = "hone",
                   .label = tr("Hone it"),
                   .flow = Flow::Next,
                   .whyDisabled = mode.whyNot(Hone{*held_})}))
        return;
      ui.speaker().play("ring-raise");
      mode.play(Hone{*held_});
      showRun(mode);
      return;
    }
    if (held_ && errand_ != Errand::Fuse) drawRingActions(mode, ui, row.cutLeft(row.w * 3 / 4, 1));
    const Control done{.id = "done", .label = tr("Done"), .flow = hasChoice_ ? Flow::None : Flow::Next};
    if (held_ ? plainButton(ui, row, done) : button(ui, row, done)) mode.back();
  }

  Errand errand_;
  int openedAt_ = -1;  // in actions taken. Jessie speaks only until the next.
  int tab_ = 0;
  std::optional<Place> held_;
  std::optional<Place> aim_;  // where the held ring is being offered
  bool isDragging_ = false;
  bool isSwapping_ = false;
  bool hasChoice_ = false;  // in this pass, some place is the way forward
};

}  // namespace

Screen editorScreen(Errand errand) { return Editor(errand); }

}  // namespace srps::web::circuit
