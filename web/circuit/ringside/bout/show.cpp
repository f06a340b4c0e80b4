#include "circuit/bout/bout.h"
#include "circuit/ringside/bout/controls.h"
#include "circuit/ringside/common/sign_face.h"
#include "circuit/ringside/common/words.h"
#include "circuit/ringside/common/workings.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

void signButton(Ringside& mode, Ui& ui, Rect area, Side side, Throw sign, Picking& picking) {
  BoutState shown = mode.bout().state;
  shown.corners[Seat::Player].signs = picking.signs;
  const BoutView bout{mode.bout().lineup, shown};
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
  // A first tap only picks, since the sign may have been picked already by a swap or by the last round.
  if (std::exchange(picking.lastTapped, {{side, sign}}) == std::pair(side, sign))
    mode.app().openDialog(signDialog(mode, bout, Seat::Player, side, sign));
  picking.signs = wanted;
}

void takeKeys(Ringside& mode, Ui& ui, Picking& picking) {
  for (const Throw sign : every<Throw>()) {
    if (!ui.takeAction(keyOf(sign))) continue;
    const Signs wanted = picking.with(picking.nextByKey, sign);
    const bool isAllowed = mode.whyNot(Show{wanted}).empty();
    ui.speaker().play(isAllowed ? "cursor" : "refuse");
    picking = {isAllowed ? wanted : picking.signs, other(picking.nextByKey)};
    ui.focusOn("show");
  }
}

void heartButton(Ringside& mode, Ui& ui, Rect area, Picking& picking) {
  ButtonFace face = blankButton(
      ui, area,
      {.id = "heart", .label = tr(mode.bout().content().heart.name), .selected = picking.isJoined()},
      picking.isJoined() ? &shades::red : nullptr);
  ui.paint().sprite("mark/heart_hands", face.content.cutLeft(11));
  face.style.font = Font::Body;
  label(ui, face.content, trIn("Heart Hands", "Heart"), face.style);
  if (!face.activated) return;
  const Side held = pinnedHand(mode.bout(), Seat::Player).value_or(Side::Left);
  picking.signs[other(held)] = picking.isJoined() ? victimOf(picking.signs[held]) : picking.signs[held];
  ui.needAnotherPass();
}

}  // namespace

int heightOfControls(Ui& ui) { return 3 * std::max(ui.tap(), 32) + 6; }

void drawShow(Ringside& mode, Ui& ui, Rect area, Picking& picking) {
  takeKeys(mode, ui, picking);
  const int height = (area.h - 4) / 3;
  for (const Side side : every<Side>()) {
    Rect row = area.cutTop(height, 2);
    label(ui, row.cutLeft(12), side == Side::Left ? trIn("left hand", "L") : trIn("right hand", "R"),
          {.font = Font::Heading, .colour = ink::quiet, .spoken = false});
    for (const Throw sign : every<Throw>())
      signButton(mode, ui, row.column(static_cast<int>(sign), 3, 1), side, sign, picking);
  }
  if (canJoin(mode.bout(), Seat::Player))
    heartButton(mode, ui, area.cutLeft(std::max(ui.tap(), 54), 2), picking);
  if (button(ui, area, {.id = "show", .label = tr("Show hands"), .flow = Flow::Next})) {
    ui.speaker().play("ring-show");
    mode.play(Show{picking.signs});
  }
}

}  // namespace srps::web::circuit
