#include "circuit/bout/bout.h"
#include "circuit/ringside/bout/controls.h"
#include "circuit/ringside/common/sign_face.h"
#include "circuit/ringside/common/words.h"
#include "circuit/ringside/common/workings.h"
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

App::Screen cellDialog(Ringside& mode, Keep keep, Side opposing, bool offersKeep) {
  const BoutView bout = mode.bout();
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
  std::optional<std::pair<Message, Action>> action;
  if (offersKeep) action = {keepText(bout, keep.hand), keep};
  return workingsDialog(mode, meetingOf(bout, keep.hand, opposing), std::move(remarks), action);
}

Phrase wordFor(const Cell& cell) {
  constexpr Per<Outcome, Phrase> outcomes{
      {msgIn("cell", "lose"), msgIn("cell", "clash"), msgIn("cell", "win")}};
  if (cell.falls && cell.fells) return msgIn("cell", "both fall");
  if (cell.falls) return cell.isExact ? msgIn("cell", "you fall") : msgIn("cell", "may fall");
  if (cell.fells) return cell.isExact ? msgIn("cell", "they fall") : msgIn("cell", "likely K.O.");
  return outcomes[cell.outcome];
}

/// A gain is still red if it fells the player, or costs a larger share of their life than of the foes', as it
/// can against a boss.
const Shades& hueOf(BoutView bout, const Cell& cell) {
  std::int64_t theirs = 0;
  for (const Fighter& fighter : bout.corner(Seat::Foe).crew) theirs += fighter.life;
  const bool isDear = cell.lifeLost * theirs > std::int64_t{cell.dealt} * bout.kit(Seat::Player).life *
                                                   sizeOf(bout.lineup.crews[Seat::Player]);
  if (cell.falls) return shades::red;
  if (cell.net() == 0) return shades::grey;
  return cell.net() > 0 && !isDear ? shades::green : shades::red;
}

/// Returns whether it was activated.
bool drawCell(const Ringside& mode, Ui& ui, Rect area, const Cell& cell, Keep keep, Side opposing) {
  const BoutView bout = mode.bout();
  const std::string net = signedFigure(cell.net());
  const Phrase word = wordFor(cell);
  const bool costsLife = cell.lifeLost > 0 && !cell.falls;
  const Message text = costsLife ? msg("{meeting}: {outcome}, {net}. It costs {life} life.")
                                 : msg("{meeting}: {outcome}, {net}");
  const ControlState state =
      ui.control({.id = concat("cell-", nameOf(keep.hand), "-", nameOf(opposing)),
                  .label = tr(text.with({{"meeting", meetingOf(bout, keep.hand, opposing)},
                                         {"life", cell.lifeLost},
                                         {"outcome", word},
                                         {"net", roughly(net, cell.isExact)}}))},
                 area);
  const Shades& hue = hueOf(bout, cell);
  ui.paint().fill(area.inset(1), hue.dark);
  ui.paint().outline(area, state.hovered ? hue.light : hue.shade);
  if (!cell.isExact) ui.paint().sprite("mark/dice", Point{area.x + 2, area.y + 2}, {colour::slate2});
  Rect lines = area.centred(area.w - 2, costsLife ? 30 : 22);
  if (costsLife) {
    const std::string lost = figure(-cell.lifeLost);
    drawFigure(ui, lines.cutBottom(10).atMostWide(10 + textWidth(ui, Font::Small, lost)), "mark/life", lost,
               {Font::Small, ink::bad});
  }
  label(
      ui, lines.cutTop(costsLife ? 10 : 12), net,
      {Font::Heading, &hue == &shades::red ? ink::bad : colour::green4, Align::Centre, colour::ink0, false});
  label(ui, lines, tr(word),
        {Font::Small, cell.fells || cell.falls ? ink::gold : colour::slate3, Align::Centre, colour::ink0,
         false});
  return state.activated;
}

void drawColumnHead(Ringside& mode, Ui& ui, Rect area, Side side, bool isLikely) {
  const BoutView bout = mode.bout();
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
  if (isLikely) {
    ui.paint().outline(area, colour::gold3);
    const std::string odds = tr("{percent}%", {{"percent", bout.lineup.followsTemper().inPercent()}});
    const Rect tag{area.right() - textWidth(ui, Font::Small, odds) - 3, area.y - 3,
                   textWidth(ui, Font::Small, odds) + 3, 10};
    ui.paint().fill(tag, colour::gold3);
    ui.paint().glyphs(Font::Small, odds, {tag.x + 2, tag.y - 1}, colour::ink0);
  }
  if (state.activated) mode.app().openDialog(signDialog(mode, bout, Seat::Foe, side, sign));
}

void keepButton(Ringside& mode, Ui& ui, Rect area, Keep keep) {
  const BoutView bout = mode.bout();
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

/// Where the table's heads and cells lie.
struct Grid {
  Grid(Ui& ui, Rect area) {
    const int height = (area.h - 4) / 3;
    const Rect left = area.cutLeft(std::max(area.w * 38 / 100, 2 * ui.tap() + 1), 2).cutTop(height);
    corner = left;
    for (const Side side : every<Side>()) {
      const int index = static_cast<int>(side);
      columnHeads[side] = area.column(index, 2, 2).cutTop(height);
      rowHeads[side] = left.moved(0, (index + 1) * (height + 2));
    }
  }

  Rect cell(Side own, Side opposing) const {
    return columnHeads[opposing].moved(0, rowHeads[own].y - corner.y);
  }

  Rect corner;
  Per<Side, Rect> columnHeads;
  Per<Side, Rect> rowHeads;
};

}  // namespace

void drawGutCheck(Ringside& mode, Ui& ui, Rect area, Keep& declared, std::optional<Side> likely) {
  const Grid grid(ui, area);
  drawCorner(mode.bout(), ui, grid.corner, declared);
  for (const Side side : every<Side>())
    drawColumnHead(mode, ui, grid.columnHeads[side], side, likely == side);
  const Table table = tableOf(mode.bout(), Seat::Player, declared);
  for (const Side own : every<Side>()) {
    const Keep keep{own, declared.dashes, declared.call};
    keepButton(mode, ui, grid.rowHeads[own], keep);
    for (const Side opposing : every<Side>()) {
      if (drawCell(mode, ui, grid.cell(own, opposing), table[own][opposing], keep, opposing))
        mode.app().openDialog(cellDialog(mode, keep, opposing, true));
    }
  }
}

Rect drawTable(Ringside& mode, Ui& ui, Rect area) {
  const Grid grid(ui, area);
  const BoutView bout = mode.bout();
  for (const Side side : every<Side>()) drawColumnHead(mode, ui, grid.columnHeads[side], side, false);
  const Table table = tableOf(bout, Seat::Player);
  for (const Side own : every<Side>()) {
    const Throw sign = bout.corner(Seat::Player).signs[own];
    well(ui.paint(), grid.rowHeads[own], colour::ink2);
    drawSignFace(ui, grid.rowHeads[own].inset(2),
                 {sign, figure(strikeOf(bout, Seat::Player, own, sign).amount)}, {.colour = ink::good});
    for (const Side opposing : every<Side>()) {
      if (drawCell(mode, ui, grid.cell(own, opposing), table[own][opposing], {own}, opposing))
        mode.app().openDialog(cellDialog(mode, {own}, opposing, false));
    }
  }
  return grid.corner;
}

}  // namespace srps::web::circuit
