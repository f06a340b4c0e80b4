#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

void drawRelics(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-relic");
  Rect body = runPage(mode, ui, tr("A relic"));
  const Rect footer = footerOf(ui, body);
  const auto draw = [&](Rect& flow) {
    textRow(ui, flow, tr("Take one. It bends the rest of the run."), {.align = Align::Centre});
    for (int index = 0; index < sizeOf(mode.view().offer.relics); ++index) {
      if (!blurbButton(ui, flow, {.id = concat("relic-", index), .label = "", .flow = Flow::Choice},
                       blurbOf(mode.content().relics[mode.view().offer.relics[index]])))
        continue;
      ui.speaker().play("ring-raise");
      playAndGoOn(mode, TakeRelic{index});
    }
  };
  scrollPanel(ui, "relics", body.atMostWide(280), draw, {.centred = true});
  if (plainButton(ui, footer, {.id = "go-on", .label = tr("Take nothing"), .flow = Flow::Choice}))
    playAndGoOn(mode, GoOn{});
}

}  // namespace

Screen relicScreen() { return drawRelics; }

}  // namespace srps::web::circuit
