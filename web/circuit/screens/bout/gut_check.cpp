#include "circuit/bout/bout.h"
#include "circuit/screens/bout/controls.h"
#include "circuit/screens/common/sign_face.h"
#include "circuit/screens/common/words.h"
#include "circuit/screens/common/workings.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

Message meetingOf(BoutView bout, Side own, Side opposing) {
  return msg("{yours} meets {theirs}", {{"yours", throwName(bout.corner(Seat::Player).signs[own])},
                                        {"theirs", throwName(bout.corner(Seat::Foe).signs[opposing])}});
}

Message keepText(BoutView bout, Side side) {
  return msg("Keep {sign}", {{"sign", throwName(bout.corner(Seat::Player).signs[side])}});
}

Screen cellDialog(BoutView bout, Keep keep, Side opposing) {
  Events events;
  const Cell cell = cellOf(bout, Seat::Player, keep, opposing, &events);
  Remarks remarks = remarksOn(bout, events);
  Remark sum{"",
             msg("They lose {dealt} and you lose {taken}: net {net}.",
                 {{"dealt", cell.dealt}, {"taken", cell.taken}, {"net", signedFigure(cell.net())}}),
             {msg("Life and shields count alike. Of your life, it costs {life}.",
                  {{"life", std::max(cell.lifeLost, 0)}})},
             true};
  if (!cell.isExact) sum.steps.emplace_back(msg("Rolls are shown at their average."));
  remarks.insert(remarks.begin(), std::move(sum));
  return workingsDialog(meetingOf(bout, keep.hand, opposing), std::move(remarks),
                        {{keepText(bout, keep.hand), keep}});
}

void drawCell(Circuit& mode, Ui& ui, Rect area, const Cell& cell, Keep keep, Side opposing) {
  const BoutView bout = mode.run().bout();
  const std::string net = signedFigure(cell.net());
  constexpr Per<Outcome, Phrase> outcomes{
      {msgIn("cell", "lose"), msgIn("cell", "clash"), msgIn("cell", "win")}};
  Phrase word = outcomes[cell.outcome];
  if (cell.fells) word = msgIn("cell", "they fall");
  if (cell.falls) word = cell.fells ? msgIn("cell", "both fall") : msgIn("cell", "you fall");
  const ControlState state = ui.control(
      {.id = concat("cell-", nameOf(keep.hand), "-", nameOf(opposing)),
       .label = tr("{meeting}: {outcome}, {net}", {{"meeting", meetingOf(bout, keep.hand, opposing)},
                                                   {"outcome", word},
                                                   {"net", roughly(net, cell.isExact)}})},
      area);
  const Shades& gainOrLoss = cell.net() > 0 ? shades::green : shades::red;
  const Shades& hue = cell.net() == 0 ? shades::grey : gainOrLoss;
  ui.paint().fill(area.inset(1), hue.dark);
  ui.paint().outline(area, state.hovered ? hue.light : hue.shade);
  if (!cell.isExact) ui.paint().sprite("mark/dice", Point{area.x + 2, area.y + 2}, {colour::slate2});
  const bool costsLife = cell.lifeLost > 0 && !cell.falls;
  Rect lines = area.centred(area.w - 2, costsLife ? 30 : 22);
  if (costsLife) {
    const std::string lost = figure(-cell.lifeLost);
    drawFigure(ui, lines.cutBottom(10).atMostWide(10 + textWidth(ui, Font::Small, lost)), "mark/life", lost,
               {Font::Small, ink::bad});
  }
  label(ui, lines.cutTop(costsLife ? 10 : 12), net,
        {Font::Heading, cell.net() < 0 ? ink::bad : colour::green4, Align::Centre, colour::ink0, false});
  label(ui, lines, tr(word),
        {Font::Small, cell.fells || cell.falls ? ink::gold : colour::slate3, Align::Centre, colour::ink0,
         false});
  if (state.activated) mode.openDialog(cellDialog(bout, keep, opposing));
}

void drawColumnHead(Circuit& mode, Ui& ui, Rect area, Side side) {
  const BoutView bout = mode.run().bout();
  const Throw sign = bout.corner(Seat::Foe).signs[side];
  const Estimate strike = strikeOf(bout, Seat::Foe, side, sign);
  const std::string hits = figure(strike.amount);
  const Message text = side == Side::Left ? msg("Their left: {sign}, which hits for {strike}.")
                                          : msg("Their right: {sign}, which hits for {strike}.");
  const Control spec{
      .id = concat("their-", nameOf(side)),
      .label = tr(text.with({{"sign", throwName(sign)}, {"strike", roughly(hits, strike.isExact)}}))};
  const ControlState state = ui.control(spec, area);
  ui.mirror(spec.label, area);
  well(ui.paint(), area, state.hovered ? colour::red3 : colour::ink2);
  drawSignFace(ui, area.inset(2), {sign, hits}, {.colour = ink::bad});
  // The first run marks the hand that the temper leans to, until the player has the idea.
  if (mode.view().step == 0 && leaningOf(bout) == side) {
    ui.paint().outline(area, colour::gold3);
    const std::string odds =
        tr("{percent}%", {{"percent", mode.content().tuning.round.followsTemper.inPercent()}});
    const Rect tag{area.right() - textWidth(ui, Font::Small, odds) - 3, area.y - 3,
                   textWidth(ui, Font::Small, odds) + 3, 10};
    ui.paint().fill(tag, colour::gold3);
    ui.paint().glyphs(Font::Small, odds, {tag.x + 2, tag.y - 1}, colour::ink0);
  }
  if (state.activated) mode.openDialog(signDialog(bout, Seat::Foe, side, sign));
}

void keepButton(Circuit& mode, Ui& ui, Rect area, Keep keep) {
  const BoutView bout = mode.run().bout();
  const Throw sign = bout.corner(Seat::Player).signs[keep.hand];
  ButtonFace face = blankButton(ui, area,
                                {.id = concat("keep-", nameOf(keep.hand)),
                                 .label = tr(keepText(bout, keep.hand)),
                                 .flow = Flow::Choice,
                                 .actions = {keyOf(sign)}},
                                &shades::gold);
  drawHint(ui, area, keyOf(sign));
  ui.paint().sprite(concat("sign/", nameOf(sign)), face.content.cutLeft(24));
  label(ui, face.content, tr("Keep"), face.style);
  if (face.activated) mode.play(keep);
}

void drawCorner(Circuit& mode, Ui& ui, Rect area, bool& dashes) {
  if (!canDash(mode.run().bout(), Seat::Player)) {
    label(ui, area.inset(2, 0), tr("If they keep:"),
          {.font = Font::Small, .colour = ink::quiet, .align = Align::Right, .spoken = false});
    return;
  }
  ButtonFace face =
      blankButton(ui, area, {.id = "dash", .label = tr("Dash: take no hit this round"), .selected = dashes},
                  dashes ? &shades::green : &shades::cyan);
  ui.paint().sprite(dashes ? "icon/check" : "mark/dash", face.content.cutLeft(14));
  label(ui, face.content, tr("Dash"), face.style);
  if (face.activated) dashes = !dashes;
}

}  // namespace

void drawGutCheck(Circuit& mode, Ui& ui, Rect area, bool& dashes) {
  const int height = (area.h - 4) / 3;
  const int headWidth = area.w * 38 / 100;
  Rect heads = area.cutTop(height, 2);
  drawCorner(mode, ui, heads.cutLeft(headWidth, 2), dashes);
  for (const Side side : every<Side>())
    drawColumnHead(mode, ui, heads.column(static_cast<int>(side), 2, 2), side);
  const Table table = tableOf(mode.run().bout(), Seat::Player, dashes);
  for (const Side own : every<Side>()) {
    Rect row = area.cutTop(height, 2);
    keepButton(mode, ui, row.cutLeft(headWidth, 2), {own, dashes});
    for (const Side opposing : every<Side>())
      drawCell(mode, ui, row.column(static_cast<int>(opposing), 2, 2), table[own][opposing], {own, dashes},
               opposing);
  }
}

}  // namespace srps::web::circuit
