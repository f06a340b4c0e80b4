#include "circuit/ringside/bout/status.h"

#include "circuit/ringside/bout/pages.h"
#include "circuit/ringside/common/words.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

/// They are cut from the right of `row`.
void drawShields(Ui& ui, Rect& row, const Kit& kit, const Fighter& fighter) {
  const auto draw = [&](Trait size, std::string_view mark, int amount) {
    if (kit.traits[size] == 0) return;
    drawFigure(ui, row.cutRight(11 + textWidth(ui, Font::Small, figure(kit.traits[size])), 1), mark,
               figure(amount), {Font::Small, amount > 0 ? ink::plain : ink::faint});
  };
  draw(Trait::BlueShield, "mark/blue_shield", fighter.blueShield);
  draw(Trait::RedShield, "mark/red_shield", fighter.redShield);
}

/// How many wait behind the one at the front, cut from the right of `row`.
void drawReserves(Ui& ui, Rect& row, const Corner& corner, Colour colour) {
  const int standing = countIf(corner.crew, [](const Fighter& each) { return each.life > 0; });
  if (const int behind = standing - (corner.isBeaten() ? 0 : 1); behind > 0)
    label(ui, row.cutRight(14), signedFigure(behind),
          {.font = Font::Small, .colour = colour, .spoken = false});
}

std::string vitalsOf(const Kit& kit, const Fighter& fighter) {
  const bool hasShields = kit.traits[Trait::RedShield] + kit.traits[Trait::BlueShield] > 0;
  const Message text = hasShields ? msg("Life {life} of {most}. Shields: {red} red, {blue} blue.")
                                  : msg("Life {life} of {most}.");
  return tr(text.with({{"life", fighter.life},
                       {"most", kit.life},
                       {"red", fighter.redShield},
                       {"blue", fighter.blueShield}}));
}

}  // namespace

void drawFoeCard(Ringside& mode, Ui& ui, Rect area, BoutView bout, int was) {
  const Kit& kit = bout.kit(Seat::Foe);
  const Fighter& fighter = bout.corner(Seat::Foe).fighter();
  const std::string name = tr(mode.lookOf(bout.lineup, bout.corner(Seat::Foe).front).name);
  const std::string summary = concat(name, ". ", vitalsOf(kit, fighter));
  const ControlState state =
      ui.control({.id = "inspect", .label = summary, .actions = {InputAction::Scouting}}, area);
  ui.mirror(summary, area);
  well(ui.paint(), area, state.hovered || state.held ? colour::blue5 : colour::blue3);
  Rect inner = area.inset(3, 0);
  Rect title = ui.isPortrait() ? inner.centred(inner.w, 23).cutTop(12) : inner.cutLeft(inner.w / 2, 3);
  Rect life = ui.isPortrait() ? Rect{inner.x, title.bottom(), inner.w, 11} : inner.centred(inner.w, 11);
  if (bout.lineup.features[Feature::Elements])
    ui.paint().sprite(concat("element/", nameOf(kit.foe->element)), title.cutLeft(9, 2));
  ui.paint().sprite("mark/eye", title.cutRight(9, 1));
  drawReserves(ui, title, bout.corner(Seat::Foe), ink::bad);
  label(ui, title, name, {.spoken = false});
  drawShields(ui, life, kit, fighter);
  drawLifeBar(ui, life, fighter.life, kit.life, was);
  if (state.activated) mode.app().visit(inspectScreen(mode, Seat::Foe));
}

void drawOwnStatus(const Ringside& mode, Ui& ui, Rect area, BoutView bout, int was) {
  const Kit& kit = bout.kit(Seat::Player);
  const Fighter& fighter = bout.corner(Seat::Player).fighter();
  ui.paint().fill(area, colour::ink1);
  ui.mirror(vitalsOf(kit, fighter), area);
  Rect row = area.inset(3, 1);
  const RoundTuning& tuning = bout.content().tuning.round;
  const int fatigue = (bout.state.round - tuning.fatigueFrom + 1) * tuning.fatiguePercent;
  const bool tires = fatigue > 0;
  const std::string round = tires ? tr("Fatigue {percent}%", {{"percent", fatigue}})
                                  : tr("Round {round}", {{"round", bout.state.round}});
  label(ui, row.cutRight(textWidth(ui, Font::Small, round), 4), round,
        {Font::Small, tires ? ink::bad : ink::quiet});
  drawShields(ui, row, kit, fighter);
  drawReserves(ui, row, bout.corner(Seat::Player), ink::good);
  if (const std::string name = mode.ownName(); !name.empty())
    label(ui, row.cutLeft(std::min(textWidth(ui, Font::Small, name), row.w / 2), 3), name,
          {Font::Small, ink::gold});
  ui.paint().sprite("mark/life", row.cutLeft(9, 2));
  drawLifeBar(ui, row, fighter.life, kit.life, was);
}

void drawAllies(Ui& ui, Rect area, BoutView bout) {
  const std::vector<int>& mates = bout.kit(Seat::Player).mates;
  for (int index = 0; index < sizeOf(mates); ++index) {
    const Mate& mate = bout.content().mates[mates[index]];
    const Ally& ally = bout.corner(Seat::Player).allies[index];
    Rect badge = area.cutBottom(17, 1);
    ui.mirror(tr("{name}: {life} life, ready in {rounds}.",
                 {{"name", mate.shortName}, {"life", ally.life}, {"rounds", ally.wait}}),
              badge);
    dim(ui.paint(), badge, 200);
    gauge(ui.paint(), badge.cutBottom(4), ally.life * 100 / mate.life, shades::green);
    ui.paint().sprite(bout.content().skills[mate.skill].key, badge.cutLeft(14),
                      {ally.isReady() ? untinted : colour::slate1});
    if (ally.isReady()) ui.paint().sprite("mark/star", badge);
    if (ally.life > 0 && ally.wait > 0)
      label(ui, badge, figure(ally.wait), {Font::Small, ink::quiet, Align::Centre, colour::ink0, false});
  }
}

void drawConditions(Ui& ui, Rect area, BoutView bout, Seat seat) {
  const std::vector<Condition>& kinds = bout.content().conditions;
  for (int index = 0; index < sizeOf(kinds); ++index) {
    const int amount = bout.corner(seat).footing.conditions[index].amount;
    if (amount == 0) continue;
    const std::string count = kinds[index].most > 1 ? figure(amount) : "";
    const Rect badge = area.cutLeft(15 + textWidth(ui, Font::Small, count), 1);
    dim(ui.paint(), badge, 200);
    drawFigure(ui, badge.inset(1, 0), concat("condition/", kinds[index].id), count, {Font::Small});
    ui.nameOnHover(tr(kinds[index].name), badge);
    const Message who = seat == Seat::Player ? msg("You: {condition}.") : msg("They: {condition}.");
    ui.mirror(tr(who.with({{"condition", kinds[index].name}})), badge);
  }
}

}  // namespace srps::web::circuit
