#include "circuit/ringside/bout/stage.h"
#include "circuit/ringside/common/blurbs.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

/// The fire burns where a foe would stand.
void drawCamp(const Circuit& mode, Ui& ui, Rect area) {
  constexpr int fireHeight = 48;
  constexpr int floorInView = 32;
  well(ui.paint(), area, colour::blue4);
  area = area.inset(1);
  const Point ground = Marks(area).feet();
  const int sunk = std::max(area.bottom() - floorInView - ground.y, 0);
  drawWorld(ui, mode.world(), area, Marks(area).drop + sunk);
  ui.paint().sprite(concat("scene/campfire/", ui.clock().tick() / 3 % 2),
                    Rect{ground.x, ground.y + sunk + 6 - fireHeight, 0, fireHeight});
}

void drawRest(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-rest");
  Rect body = runPage(mode, ui, tr("Rest")).atMostWide(ui.isPortrait() ? 260 : 440);
  if (!ui.isPortrait()) {
    const Rect side = body.cutLeft(body.w * 2 / 5, 4);
    drawCamp(mode, ui, side.centred(side.w, 150));
  }
  const Tuning& tuning = mode.content().tuning;
  const Holdings& held = mode.view().holdings;
  const auto draw = [&](Rect& flow) {
    if (ui.isPortrait()) drawCamp(mode, ui, flow.cutTop(110, 4));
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
  scrollPanel(ui, "rest", body, draw, {.centred = true});
}

}  // namespace

Screen restScreen() { return drawRest; }

}  // namespace srps::web::circuit
