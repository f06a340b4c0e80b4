#include "circuit/ringside/common/words.h"
#include "circuit/run/gems.h"
#include "circuit/screens/common/offers.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

void drawRings(Circuit& mode, Ui& ui, Rect& flow) {
  const Content& content = mode.content();
  const RunView& run = mode.view();
  for (int index = 0; index < sizeOf(run.offer.rings); ++index) {
    const Ring& ring = run.offer.rings[index];
    if (!blurbButton(ui, flow,
                     {.id = concat("buy-", content.rings[ring.kind].id),
                      .label = "",
                      .whyDisabled = mode.whyNot(BuyRing{index})},
                     blurbOfOffer(mode, ring), priceOf(content, ring)))
      continue;
    ui.speaker().play("ring-gem");
    mode.play(BuyRing{index});
    mode.visit(editorScreen(Errand::PlaceNewRing));
  }
}

void drawGems(Circuit& mode, Ui& ui, Rect& flow) {
  const std::vector<Gem>& gems = mode.view().offer.gems;
  for (int index = 0; index < sizeOf(gems); ++index) {
    const Gem gem = gems[index];
    const std::string use = gem == Gem::Red ? tr("Gilds a ring with an extra trait.")
                                            : tr("Raises a ring as far as level {level}.",
                                                 {{"level", std::min(static_cast<int>(gem) + 2, topLevel)}});
    if (!blurbButton(ui, flow,
                     {.id = concat("buy-", nameOf(gem), "-gem"),
                      .label = "",
                      .whyDisabled = mode.whyNot(BuyGem{index})},
                     {concat("gem/", nameOf(gem)), tr(gemName(gem)), use}, priceOf(mode.content(), gem)))
      continue;
    ui.speaker().play("ring-gem");
    mode.play(BuyGem{index});
  }
}

void drawMerges(Circuit& mode, Ui& ui, Rect& flow) {
  const ForgeTuning& forge = mode.content().tuning.forge;
  for (const Gem gem : every<Gem>()) {
    if (mode.run().check(Merge{gem})) continue;
    const bool isOnSaleForAsLittle =
        contains(mode.view().offer.gems, nextAfter(gem)) &&
        priceOf(mode.content(), nextAfter(gem)) <= forge.gemsToMerge * mode.content().tuning.worth[gem];
    if (isOnSaleForAsLittle) continue;
    Purse given;
    Purse made;
    given[gem] = forge.gemsToMerge;
    made[nextAfter(gem)] = 1;
    if (!blurbButton(ui, flow, {.id = concat("merge-", nameOf(gem)), .label = ""},
                     {concat("gem/", nameOf(nextAfter(gem))), tr("Merge"),
                      tr("{given} make {made}.", {{"given", gemsText(given)}, {"made", gemsText(made)}})}))
      continue;
    ui.speaker().play("ring-gem");
    mode.play(Merge{gem});
  }
}

void drawFusion(Circuit& mode, Ui& ui, Rect& flow) {
  const ForgeTuning& forge = mode.content().tuning.forge;
  if (!mode.features()[Feature::Fusion]) return;
  const bool canPay = worthOf(mode.content(), mode.view().holdings.gems) >= forge.fusePrice;
  if (blurbButton(
          ui, flow,
          {.id = "fuse", .label = "", .whyDisabled = canPay ? "" : tr("You do not have the gems for that.")},
          {"stop/forge", tr("Fuse two rings"),
           tr("They share one knuckle and one level, and count as both.")},
          forge.fusePrice))
    mode.visit(editorScreen(Errand::Fuse));
}

void drawCounter(Circuit& mode, Ui& ui, Rect& flow) {
  Rect row = flow.cutTop(56, 3);
  ui.paint().sprite(concat("scene/forge/", ui.clock().tick() / 4 % 2), row.cutLeft(96, 4));
  paragraph(ui, row,
            tr("Prices are in white gems. Yours are worth {worth}.",
               {{"worth", worthOf(mode.content(), mode.view().holdings.gems)}}),
            {.colour = ink::gold});
  Rect legend = flow.cutTop(13, 2).atMostWide(150);
  for (int level = 1; level <= topLevel; ++level)
    drawFigure(ui, legend.cutLeft(30), concat("gem/", nameOf(gemFor(level))),
               concat("=", mode.content().tuning.worth[gemFor(level)]), {Font::Small, ink::quiet});
  drawLesson(ui, flow, mode.takeLesson(false));
}

void drawForge(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-forge");
  Rect body = runPage(mode, ui, tr("Forge"));
  const Rect footer = footerOf(ui, body);
  const auto draw = [&](Rect& flow) {
    Rect counter = flow.column(0, ui.isPortrait() ? 1 : 2, 3);
    Rect second = flow.column(1, 2, 3);
    drawCounter(mode, ui, counter);
    drawFusion(mode, ui, counter);
    drawRings(mode, ui, ui.isPortrait() ? counter : second);
    drawGems(mode, ui, counter);
    drawMerges(mode, ui, counter);
    flow.cutTop(std::max(counter.y, second.y) - flow.y);
  };
  scrollPanel(ui, "stock", body.atMostWide(ui.isPortrait() ? 280 : 480), draw);
  if (plainButton(ui, footer.column(0, 2, 3),
                  {.id = "reroll",
                   .label = tr("Reroll for {price}", {{"price", mode.content().tuning.forge.rerollPrice}}),
                   .whyDisabled = mode.whyNot(Reroll{})}))
    mode.play(Reroll{});
  if (!button(ui, footer.column(1, 2, 3), {.id = "leave", .label = tr("Leave"), .flow = Flow::Next})) return;
  playAndGoOn(mode, GoOn{});
}

}  // namespace

Screen forgeScreen() { return drawForge; }

}  // namespace srps::web::circuit
