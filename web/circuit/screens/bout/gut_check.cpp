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
  if (mode.view().terms.step == 0 && leaningOf(bout) == side) {
    ui.paint().outline(area, colour::gold3);
    const std::string odds = tr("{percent}%", {{"percent", bout.lineup.followsTemper().inPercent()}});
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

void dashButton(Ui& ui, Rect area, bool& dashes) {
  ButtonFace face =
      blankButton(ui, area, {.id = "dash", .label = tr("Dash: take no hit this round"), .selected = dashes},
                  dashes ? &shades::green : &shades::cyan);
  const bool isRoomy = area.w >= 56;
  ui.paint().sprite(dashes ? "icon/check" : "mark/dash", isRoomy ? face.content.cutLeft(14) : face.content);
  if (isRoomy) label(ui, face.content, tr("Dash"), face.style);
  if (face.activated) dashes = !dashes;
}

/// Each tap goes on to the next skill that is ready, and then to none.
void crewButton(BoutView bout, Ui& ui, Rect area, Call& call) {
  const Kit& kit = bout.kit(Seat::Player);
  const bool calls = call != Call::Nobody;
  ButtonFace face = blankButton(
      ui, area,
      {.id = "call",
       .label = calls ? tr("Crew: {skill}", {{"skill", kit.skills[call]->name}}) : tr("Call on your crew"),
       .actions = {InputAction::Effects},
       .selected = calls},
      calls ? &shades::green : &shades::violet);
  const bool isRoomy = area.w >= 56;
  const Rect picture = isRoomy ? face.content.cutLeft(14) : face.content;
  ui.paint().sprite(calls && call != Call::Both ? kit.skills[call]->key : "mark/crew", picture);
  if (isRoomy) label(ui, face.content, tr("Crew"), face.style);
  if (!face.activated) return;
  const auto next = [](Call each) {
    return each == Call::Both ? Call::Nobody : static_cast<Call>(static_cast<int>(each) + 1);
  };
  for (call = next(call); !canCall(bout, Seat::Player, call);) call = next(call);
}

void drawCorner(BoutView bout, Ui& ui, Rect area, Keep& declared) {
  const Keep before = declared;
  const bool hasDash = canDash(bout, Seat::Player);
  const bool hasCrew = canCall(bout, Seat::Player, Call::First) || canCall(bout, Seat::Player, Call::Second);
  const int count = hasDash && hasCrew ? 2 : 1;
  if (hasDash) dashButton(ui, area.column(0, count, 1), declared.dashes);
  if (hasCrew) crewButton(bout, ui, area.column(count - 1, count, 1), declared.call);
  if (!hasDash && !hasCrew)
    label(ui, area.inset(2, 0), tr("If they keep:"),
          {.font = Font::Small, .colour = ink::quiet, .align = Align::Right, .spoken = false});
  if (declared != before) ui.needAnotherPass();
}

}  // namespace

void drawGutCheck(Circuit& mode, Ui& ui, Rect area, Keep& declared) {
  const int height = (area.h - 4) / 3;
  const int headWidth = std::max(area.w * 38 / 100, 2 * ui.tap() + 1);
  Rect heads = area.cutTop(height, 2);
  drawCorner(mode.run().bout(), ui, heads.cutLeft(headWidth, 2), declared);
  for (const Side side : every<Side>())
    drawColumnHead(mode, ui, heads.column(static_cast<int>(side), 2, 2), side);
  const Table table = tableOf(mode.run().bout(), Seat::Player, declared);
  for (const Side own : every<Side>()) {
    const Keep keep{own, declared.dashes, declared.call};
    Rect row = area.cutTop(height, 2);
    keepButton(mode, ui, row.cutLeft(headWidth, 2), keep);
    for (const Side opposing : every<Side>())
      drawCell(mode, ui, row.column(static_cast<int>(opposing), 2, 2), table[own][opposing], keep, opposing);
  }
}

}  // namespace srps::web::circuit
