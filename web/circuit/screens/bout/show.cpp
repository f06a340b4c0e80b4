#include "circuit/bout/bout.h"
#include "circuit/screens/bout/controls.h"
#include "circuit/screens/common/sign_face.h"
#include "circuit/screens/common/words.h"
#include "circuit/screens/common/workings.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

void signButton(Circuit& mode, Ui& ui, Rect area, Side side, Throw sign, Picking& picking) {
  BoutState shown = mode.view().bout;
  shown.corners[Seat::Player].signs = picking.signs;
  const BoutView bout{mode.run().bout().lineup, shown};
  const Estimate strike = strikeOf(bout, Seat::Player, side, sign);
  const int guard = guardOf(bout, Seat::Player, side, sign);
  const Signs wanted = picking.with(side, sign);
  const Control spec{.id = concat(nameOf(side), "-", nameOf(sign)),
                     .label = tr("{hand}: {sign}. Hits for {strike}, guards {guard}.",
                                 {{"hand", sideName(side)},
                                  {"sign", throwName(sign)},
                                  {"strike", roughly(figure(strike.amount), strike.isExact)},
                                  {"guard", guard}}),
                     .whyDisabled = mode.whyNot(Show{wanted}),
                     .selected = picking.signs[side] == sign};
  const ButtonFace face = blankButton(ui, area, spec, spec.selected ? &shades::violet : nullptr);
  drawSignFace(ui, face.content, {sign, figure(strike.amount), guard > 0 ? figure(guard) : ""}, face.style);
  if (side == picking.nextByKey) drawHint(ui, area, keyOf(sign));
  if (!face.activated) return;
  if (spec.selected) mode.openDialog(signDialog(bout, Seat::Player, side, sign));
  picking.signs = wanted;
}

void takeKeys(Circuit& mode, Ui& ui, Picking& picking) {
  for (const Throw sign : every<Throw>()) {
    if (!ui.takeAction(keyOf(sign))) continue;
    const Signs wanted = picking.with(picking.nextByKey, sign);
    const bool isAllowed = !mode.run().check(Show{wanted});
    ui.speaker().play(isAllowed ? "cursor" : "refuse");
    picking = {isAllowed ? wanted : picking.signs, other(picking.nextByKey)};
    ui.focusOn("show");
  }
}

void heartButton(Circuit& mode, Ui& ui, Rect area, Picking& picking) {
  ButtonFace face = blankButton(
      ui, area, {.id = "heart", .label = tr(mode.content().heart.name), .selected = picking.isJoined()},
      picking.isJoined() ? &shades::red : nullptr);
  ui.paint().sprite("mark/heart_hands", face.content.cutLeft(11));
  face.style.font = Font::Body;
  label(ui, face.content, trIn("Heart Hands", "Heart"), face.style);
  if (!face.activated) return;
  const Side held = pinnedHand(mode.run().bout(), Seat::Player).value_or(Side::Left);
  picking.signs[other(held)] = picking.isJoined() ? victimOf(picking.signs[held]) : picking.signs[held];
  ui.needAnotherPass();
}

}  // namespace

int heightOfControls(Ui& ui) { return 3 * std::max(ui.tap(), 32) + 6; }

void drawShow(Circuit& mode, Ui& ui, Rect area, Picking& picking) {
  takeKeys(mode, ui, picking);
  const int height = (area.h - 4) / 3;
  for (const Side side : every<Side>()) {
    Rect row = area.cutTop(height, 2);
    label(ui, row.cutLeft(12), side == Side::Left ? trIn("left hand", "L") : trIn("right hand", "R"),
          {.font = Font::Heading, .colour = ink::quiet, .spoken = false});
    for (const Throw sign : every<Throw>())
      signButton(mode, ui, row.column(static_cast<int>(sign), 3, 1), side, sign, picking);
  }
  if (canJoin(mode.run().bout(), Seat::Player))
    heartButton(mode, ui, area.cutLeft(std::max(ui.tap(), 54), 2), picking);
  if (button(ui, area, {.id = "show", .label = tr("Show hands"), .flow = Flow::Next})) {
    ui.speaker().play("ring-show");
    mode.play(Show{picking.signs});
  }
}

}  // namespace srps::web::circuit
