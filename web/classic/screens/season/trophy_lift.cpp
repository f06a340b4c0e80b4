#include "classic/screens/season/trophy_lift.h"

#include "classic/screens/common/ring.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/common/words.h"
#include "ui/spectacle.h"

namespace srps::web::classic {
namespace {

/// The jingle peaks then.
constexpr int hoistAt = 750;
constexpr int liftLength = 1500;
/// From the top of a bust's frame to the top of the tallest trophy.
constexpr int reachUp = 76;

void drawShow(Ui& ui, const Ring& ring, Point prize, int tier) {
  const Rect venue = ring.venue;
  dim(ui.paint(), venue, 130);
  if (tier < 3) drawSpotlights(ui.paint(), venue, std::array{Rect{prize.x - 60, venue.y, 120, venue.h}}, 0);
  if (tier >= 2) drawFlashbulbs(ui, Rect(venue).cutBottom(80), 3 * tier);
  if (tier >= 3)
    drawRays(ui, venue, {prize.x, prize.y - 24},
             colour::gold3.withAlpha(static_cast<std::uint8_t>(14 * tier)));
  if (tier >= 4) drawFireworks(ui, Rect(venue).cutTop(venue.h * 2 / 3), tier == 4 ? 2 : 6);
}

}  // namespace

void drawTrophyLift(Ui& ui, Rect area, const CareerView& career, double shownAt) {
  const int tier = career.tier();
  const bool isWorld = tier == career.topTier();
  const int elapsed = ui.clock().elapsed(shownAt, liftLength);
  const bool isUp = elapsed >= hoistAt;
  const int flourish = between(elapsed, hoistAt, liftLength);
  ui.speaker().setMusic("victory");
  ui.speaker().playOnce("lift", isWorld ? "lift-world" : "lift");

  Banner banner{tr("{tournament} Champion", {{"tournament", shortNameOf(career.tournamentRules(tier))}})};
  if (textWidth(ui, Font::Display, banner.headline) > area.w - 6) banner.headline = tr("Champion!");
  const Ring ring(area, area, heightOf(banner));
  Bust bust = ring.soloist(career.persona(playerId).portrait, isUp ? Face::Cheer : Face::Lean);
  bust.at.y = std::max(bust.at.y, area.y + reachUp * (tier + 3) / 8);
  drawRingside(ui, ring, tier, isUp ? Crowd::Cheering : Crowd::Watching);
  if (isUp) {
    ui.speaker().playOnce("cheer", "cheer");
    drawShow(ui, ring, {ring.middle.x, bust.at.y}, tier);
    bust.at.y += stillToGo(between(flourish, 0, 30), 30) + ui.clock().tick() / 3 % 2 * 2;
    drawLifting(ui, bust, [&](Point base) { drawLargeTrophy(ui, base, tier); });
    drawConfetti(ui, ring.venue, 2 + 2 * tier * tier);
    if (tier >= 3) drawFlash(ui.paint(), area, between(flourish, 0, 40), colour::gold4);
  } else {
    drawSpotlights(ui.paint(), ring.venue,
                   std::array{Rect{bust.at.x, bust.at.y, bustSize.x, Ring::bustHeight}});
    bust.at.y += elapsed * 8 / hoistAt;
    drawBust(ui, bust);
    drawLargeTrophy(ui, {ring.middle.x + 42 + 4 * tier, ring.table.y + 2}, tier);
  }
  drawTable(ui.paint(), ring.table);
  if (isUp) drawBanner(ui, ring.table, banner, between(flourish, 0, 60));
}

}  // namespace srps::web::classic
