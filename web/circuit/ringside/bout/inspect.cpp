#include "circuit/ringside/bout/pages.h"
#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/foes.h"
#include "circuit/ringside/common/words.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

void conditionRows(Ui& ui, Rect& flow, BoutView bout, Seat seat) {
  const std::vector<Condition>& kinds = bout.content().conditions;
  for (int index = 0; index < sizeOf(kinds); ++index) {
    const Affliction& had = bout.corner(seat).footing.conditions[index];
    if (had.amount > 0)
      iconRow(ui, flow, concat("condition/", kinds[index].id),
              tr(conditionText(kinds[index], had.amount, had.rounds)));
  }
}

void handRows(Ui& ui, Rect& flow, BoutView bout, const Kit& kit, Side side) {
  headingRow(ui, flow, tr(sideName(side)));
  for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
    const std::optional<Ring>& ring = kit.hands[side][knuckle];
    if (!ring) continue;
    Blurb blurb = blurbOf(bout.content(), *ring, bout.lineup.features);
    blurb.note += concat(" ", tr(placeName({side, knuckle})));
    blurbRow(ui, flow, blurb);
  }
}

void addCards(std::vector<Card>& cards, Ui& ui, BoutView bout, Seat seat, int index) {
  const Kit& kit = bout.lineup.crews[seat][index];
  cards.push_back({[&ui, &kit, bout, seat, index](Rect& flow) {
                     if (kit.foe != nullptr) {
                       foeRows(ui, flow, bout.lineup, kit, bout.corner(seat).crew[index].life);
                     } else {
                       iconRow(ui, flow, "mark/life",
                               tr("Life {life} of {most}.",
                                  {{"life", bout.corner(seat).crew[index].life}, {"most", kit.life}}));
                       for (const Passive& passive : kit.passives)
                         textRow(ui, flow, tr(namedText(*passive.ability, passive.percent)));
                       for (const int mate : kit.mates)
                         blurbRow(ui, flow,
                                  blurbOf(bout.content(), bout.content().mates[mate], kit.skillLevel));
                     }
                     if (index == bout.corner(seat).front) conditionRows(ui, flow, bout, seat);
                   },
                   Trim::Gold});
  for (const Side side : every<Side>()) {
    if (kit.hands[side] != Hand())
      cards.push_back({[&ui, &kit, bout, side](Rect& flow) { handRows(ui, flow, bout, kit, side); }});
  }
}

}  // namespace

App::Screen inspectScreen(Ringside& mode, Seat first) {
  return [&mode, tab = static_cast<int>(first)](App& app, Ui& ui) mutable {
    ui.nameScreen("circuit-inspect");
    drawDimWorld(mode, ui);
    Rect body = pageWithBack(app, ui, tr("Size up"));
    if (tabs(ui, body.cutTop(ui.tap(), 3).atMostWide(260), {{"you", tr("You")}, {"crew", tr("Their crew")}},
             tab))
      ui.scrollState("inspect") = {};
    const BoutView bout = mode.bout();
    const auto seat = static_cast<Seat>(tab);
    std::vector<Card> cards;
    for (int index = bout.corner(seat).front; index < sizeOf(bout.lineup.crews[seat]); ++index) {
      if (!bout.corner(seat).crew[index].hasFallen) addCards(cards, ui, bout, seat, index);
    }
    drawCards(ui, "inspect", body, cards);
  };
}

}  // namespace srps::web::circuit
