#include "circuit/ringside/common/blurbs.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

void drawRest(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-rest");
  const Rect body = runPage(mode, ui, tr("Rest"));
  const Tuning& tuning = mode.content().tuning;
  const Holdings& held = mode.view().holdings;
  const auto draw = [&](Rect& flow) {
    ui.paint().sprite(concat("scene/campfire/", ui.clock().tick() / 3 % 2), flow.cutTop(48, 3));
    const int healed =
        std::min(mode.sight().healingOf(tuning.restPercent), mode.sight().fullLife() - held.life);
    if (blurbButton(ui, flow, {.id = "sleep", .label = "", .flow = Flow::Choice},
                    {"stop/rest", tr("Sleep"), tr("Heal {life} life.", {{"life", healed}})})) {
      ui.speaker().play("ring-heal");
      playAndGoOn(mode, Sleep{});
    }
    const bool canHone = std::ranges::any_of(held.jewellery.places(),
                                             [&](Place place) { return !mode.run().check(Hone{place}); });
    if (blurbButton(ui, flow,
                    {.id = "hone",
                     .label = "",
                     .flow = Flow::Choice,
                     .whyDisabled = canHone ? "" : tr("Every ring is at the top level.")},
                    {"stop/forge", tr("Hone a ring"), tr("Raise one ring by a level.")}))
      mode.visit(editorScreen(Errand::Hone));
    if (!mode.view().crew.empty())
      textRow(ui, flow, tr("Your crew is whole and ready again."), {Font::Small, ink::good, Align::Centre});
    drawLesson(ui, flow, mode.takeLesson(false));
  };
  scrollPanel(ui, "rest", body.atMostWide(260), draw, {.centred = true});
}

}  // namespace

Screen restScreen() { return drawRest; }

}  // namespace srps::web::circuit
