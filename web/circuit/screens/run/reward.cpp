#include "circuit/screens/common/blurbs.h"
#include "circuit/screens/common/words.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"
#include "ui/spectacle.h"

namespace srps::web::circuit {
namespace {

void drawHeadline(Circuit& mode, Ui& ui, Rect& flow) {
  const RunView& run = mode.view();
  const bool isBoss = run.stop().kind == StopKind::Boss;
  Banner banner{isBoss ? tr("World cleared!") : tr("Victory!"), "", isBoss ? shades::violet : shades::green};
  if (run.stop().foes.empty()) banner.headline = tr("A cache!");
  ui.speaker().playOnce("won", isBoss ? "circuit-cleared" : "circuit-won");
  drawBanner(ui, flow.cutTop(heightOf(banner), 2), banner, ui.clock().elapsed(mode.shownAt(), 400) / 4);
  if (!mode.rounds().empty())
    textRow(ui, flow, summaryOf(mode.rounds().back()), {Font::Small, ink::quiet, Align::Centre});
  if (run.offer.loot != Purse())
    textRow(ui, flow, tr("They dropped {gems}.", {{"gems", gemsText(run.offer.loot)}}),
            {Font::Small, ink::good, Align::Centre});
}

void drawOffers(Circuit& mode, Ui& ui, Rect& flow) {
  const RunView& run = mode.view();
  const int count = ui.isPortrait() ? 1 : 2;
  std::array columns{flow.column(0, count, 3), flow.column(1, count, 3)};
  for (int index = 0; index < sizeOf(run.offer.rings); ++index) {
    const Control spec{.id = concat("take-", index),
                       .label = "",
                       .flow = Flow::Choice,
                       .whyDisabled = mode.whyNot(TakeRing{index})};
    if (!blurbButton(ui, columns[index % count], spec, blurbOfOffer(mode, run.offer.rings[index]))) continue;
    mode.play(TakeRing{index});
    showRun(mode);
    mode.later([&mode] { mode.visit(editorScreen(Errand::PlaceNewRing)); });
  }
  flow.cutTop(std::max(columns[0].y, columns[1].y) - flow.y);
}

void drawReward(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-reward");
  Rect body = runPage(mode, ui, tr("Take one"));
  if (mode.view().stop().kind == StopKind::Boss) drawConfetti(ui, body, 6);
  const Rect footer = footerOf(ui, body);
  const auto draw = [&](Rect& flow) {
    drawHeadline(mode, ui, flow);
    drawOffers(mode, ui, flow);
    drawLesson(ui, flow, mode.takeLesson(false));
  };
  scrollPanel(ui, "draft", body.atMostWide(ui.isPortrait() ? 280 : 480), draw, {.centred = true});
  Purse instead;
  for (const Gem gem : mode.view().offer.gems) ++instead[gem];
  const std::string text =
      instead == Purse() ? tr("Take nothing") : tr("Instead: {gems}", {{"gems", gemsText(instead)}});
  if (!plainButton(ui, footer, {.id = "take-gems", .label = text, .flow = Flow::Choice})) return;
  ui.speaker().play("ring-gem");
  mode.play(TakeGems{});
  showRun(mode);
}

}  // namespace

Screen rewardScreen() { return drawReward; }

}  // namespace srps::web::circuit
