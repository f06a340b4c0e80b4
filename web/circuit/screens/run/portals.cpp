#include "circuit/screens/run/portals.h"

#include "circuit/ringside/common/words.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

void drawPortals(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-portals");
  const Rect body = runPage(mode, ui, tr("Portals"));
  const auto draw = [&](Rect& flow) {
    const Tuning& tuning = mode.content().tuning;
    textRow(ui, flow,
            tr("Crossing heals {life} life.",
               {{"life", std::min(mode.sight().healingOf(tuning.portalPercent),
                                  mode.sight().fullLife() - mode.view().holdings.life)}}),
            {.align = Align::Centre});
    for (int index = 0; index < sizeOf(mode.view().portals); ++index) {
      const Control spec{.id = concat("portal-", index),
                         .label = "",
                         .flow = Flow::Choice,
                         .whyDisabled = mode.whyNot(EnterPortal{index})};
      if (!blurbButton(ui, flow, spec, blurbOfPortal(mode, mode.view().portals[index]))) continue;
      ui.speaker().play("circuit-portal");
      mode.play(EnterPortal{index});
      showRun(mode, Transition::Iris);
    }
  };
  scrollPanel(ui, "portals", body.atMostWide(320), draw, {.centred = true});
}

}  // namespace

Message climateOf(const Content& content, const World& world) {
  return msg("{element} hits {percent}% harder, and {opposite} {percent}% softer.",
             {{"element", elementName(world.element)},
              {"opposite", elementName(oppositeOf(world.element))},
              {"percent", content.tuning.round.worldPercent}});
}

Blurb blurbOfPortal(const Circuit& mode, const Portal& portal) {
  const World& world = mode.content().worlds[portal.world];
  Blurb blurb{concat("portal/", world.id), tr(world.name), tr("Open to all."),
              tr(climateOf(mode.content(), world))};
  if (const Requirement* gate = mode.sight().gateOf(portal)) {
    blurb.heading = tr("{world}, rich", {{"world", world.name}});
    blurb.text = tr("Twice the gems and finer rings, from tougher foes.");
    for (const Clause& clause : gate->all)
      blurb.text += concat(" ", tr(demandText(clause, mode.sight().valueOf(clause))));
  }
  return blurb;
}

Screen portalsScreen() { return drawPortals; }

}  // namespace srps::web::circuit
