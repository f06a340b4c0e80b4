#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/offers.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"
#include "ui/spectacle.h"

namespace srps::web::circuit {
namespace {

Message reasonFor(const Content& content, const Opening& opening) {
  if (opening.bridge)
    return msg("Your {ring} ring belongs to it too.", {{"ring", content.rings[*opening.bridge].name}});
  return opening.isAGift ? msg("It is a gift, of a sort.") : content.packs[opening.pack].reason;
}

void drawOpening(Circuit& mode, Ui& ui, Rect& flow) {
  const Opening& opening = *mode.view().offer.opening;
  const Pack& pack = mode.content().packs[opening.pack];
  const Banner banner{tr(pack.name), "", shades::violet};
  const int percent = ui.clock().elapsed(mode.shownAt(), 400) / 4;
  ui.speaker().playOnce("opened", "pack-open");
  drawBanner(ui, flow.cutTop(heightOf(banner), 2), banner, percent);
  // In landscape it stands on the banner, to leave the room to the rings.
  const Rect picture = ui.isPortrait() ? flow.cutTop(28, 1) : Rect{flow.x + 8, flow.y - 30, 28, 28};
  ui.paint().sprite(concat("pack/", pack.id), picture.moved(0, -arc(percent, 8)));
  textRow(ui, flow, tr(reasonFor(mode.content(), opening)), {.colour = ink::gold, .align = Align::Centre});
}

void drawHeadline(Circuit& mode, Ui& ui, Rect& flow) {
  const RunView& run = mode.view();
  const bool isBoss = run.stop().kind == StopKind::Boss;
  Banner banner{isBoss ? tr("World cleared!") : tr("Victory!"), "", isBoss ? shades::violet : shades::green};
  if (run.stop().foes.empty())
    banner.headline = run.stop().kind == StopKind::Cache ? tr("A cache!") : tr("A find!");
  ui.speaker().playOnce("won", isBoss ? "circuit-cleared" : "circuit-won");
  drawBanner(ui, flow.cutTop(heightOf(banner), 2), banner, ui.clock().elapsed(mode.shownAt(), 400) / 4);
  if (!mode.rounds().empty() && hasFall(mode.rounds().back().report.events, Seat::Player))
    textRow(ui, flow, tr("Both sides fell. That is your win, and you are left on 1."),
            {Font::Small, ink::gold, Align::Centre});
}

void aftermathRows(const Circuit& mode, Ui& ui, Rect& flow) {
  const RunView& run = mode.view();
  if (!mode.rounds().empty()) {
    const Message& talk = mode.knockoutTalk();
    textRow(ui, flow, summaryOf(mode.rounds().back()), {Font::Small, ink::quiet, Align::Centre});
    if (!talk.empty()) textRow(ui, flow, tr(talk), {Font::Small, ink::plain, Align::Centre});
  }
  if (run.offer.loot != Purse())
    textRow(ui, flow, tr("They dropped {gems}.", {{"gems", gemsText(run.offer.loot)}}),
            {Font::Small, ink::good, Align::Centre});
}

/// Each goes to the shortest column, and so do Jessie and what became of the bout.
void drawOffers(Circuit& mode, Ui& ui, Rect& flow, const std::optional<Advice>& advice) {
  const RunView& run = mode.view();
  const int count = ui.isPortrait() ? 1 : 2;
  std::array columns{flow.column(0, count, 3), flow.column(1, count, 3)};
  const auto shortest = [&]() -> Rect& {
    return *std::ranges::min_element(std::span(columns).first(count), {}, &Rect::y);
  };
  for (int index = 0; index < sizeOf(run.offer.rings); ++index) {
    const Control spec{.id = concat("take-", index),
                       .label = "",
                       .flow = Flow::Choice,
                       .whyDisabled = mode.whyNot(TakeRing{index})};
    Blurb blurb = blurbOfOffer(mode, run.offer.rings[index]);
    blurb.isAdvised = advice && advice->index == index;
    if (!blurbButton(ui, shortest(), spec, blurb)) continue;
    playAndGoOn(mode, TakeRing{index});
    mode.later([&mode] { mode.visit(editorScreen(Errand::PlaceNewRing)); });
  }
  drawAdvice(mode, ui, shortest(), advice);
  if (run.phase == Phase::Reward && !ui.isPortrait()) aftermathRows(mode, ui, shortest());
  flow.cutTop(std::max(columns[0].y, columns[1].y) - flow.y);
}

void drawReward(Circuit& mode, Ui& ui) {
  const bool isOpening = mode.view().phase == Phase::Opening;
  ui.nameScreen(isOpening ? "circuit-opening" : "circuit-reward");
  Rect body = runPage(mode, ui, tr("Take one"));
  if (isOpening) drawRays(ui, body, {body.centre().x, body.y + 50}, colour::violet4.withAlpha(40));
  if (!isOpening && mode.view().stop().kind == StopKind::Boss) drawConfetti(ui, body, 6);
  const std::optional<Advice> advice = adviceOnRings(mode.sight());
  const Rect footer = footerOf(ui, body);
  const auto draw = [&](Rect& flow) {
    (isOpening ? drawOpening : drawHeadline)(mode, ui, flow);
    if (!isOpening && ui.isPortrait()) aftermathRows(mode, ui, flow);
    drawOffers(mode, ui, flow, advice);
  };
  scrollPanel(ui, "draft", body.atMostWide(ui.isPortrait() ? 280 : 480), draw, {.centred = true});
  const Purse instead = mode.sight().gemsInstead();
  const std::string text =
      instead == Purse() ? tr("Take nothing") : tr("Instead: {gems}", {{"gems", gemsText(instead)}});
  if (!plainButton(ui, footer, {.id = "take-gems", .label = text, .flow = Flow::Choice})) return;
  ui.speaker().play("ring-gem");
  playAndGoOn(mode, TakeGems{});
}

}  // namespace

Screen rewardScreen() { return drawReward; }

}  // namespace srps::web::circuit
