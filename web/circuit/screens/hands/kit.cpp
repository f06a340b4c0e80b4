#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/ringside/hands/panels.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"
#include "core/text.h"

namespace srps::web::circuit {
namespace {

void kitRows(const Circuit& mode, Ui& ui, Rect& flow) {
  const Sight sight = mode.sight();
  const auto& [content, run] = sight;
  drawRadar(ui, flow.cutTop(96, 2), radarFor(mode));
  for (const Axis axis : every<Axis>()) factRow(ui, flow, tr(axisName(axis)), figure(sight.levelOf(axis)));
  factRow(ui, flow, tr("Total power"), figure(sight.valueOf({Fact::Power})), ink::gold);
  textRow(ui, flow, tr("Total power adds up what all six signs strike and guard for."),
          {Font::Small, ink::quiet});
  for (const int relic : run.relics) blurbRow(ui, flow, blurbOf(content.relics[relic]));
  for (const Member& member : run.crew) {
    Blurb blurb = blurbOf(content, content.mates[member.mate], sight.depth().foeLevel);
    blurb.note = member.life > 0 ? tr("Has {life} life, and is ready in {rounds} rounds.",
                                      {{"life", member.life}, {"rounds", member.wait}})
                                 : tr("Sits out until a rest.");
    blurbRow(ui, flow, blurb);
  }
  for (const int pack : run.packs)
    blurbRow(ui, flow,
             {concat("pack/", content.packs[pack].id), tr(content.packs[pack].name),
              tr("Open until the run ends.")});
}

}  // namespace

Screen kitDialog() {
  return [](Circuit& mode, Ui& ui) {
    ui.nameScreen("circuit-radar");
    const Rect buttons = dialogBox(ui, {[&](Rect& flow) { kitRows(mode, ui, flow); }});
    const bool hasPaths = mode.features()[Feature::Paths];
    closeButton(mode, ui, buttons.column(0, hasPaths ? 2 : 1, 3));
    if (hasPaths && plainButton(ui, buttons.column(1, 2, 3), {.id = "paths", .label = tr("Paths")}))
      mode.visit(pathsScreen());
  };
}

}  // namespace srps::web::circuit
