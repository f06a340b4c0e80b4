#include "classic/screens/match/stage.h"

#include "classic/screens/match/contestants.h"
#include "classic/screens/match/drama.h"
#include "classic/screens/match/history.h"
#include "classic/screens/match/scoreboard.h"
#include "classic/screens/match/spotlight.h"
#include "classic/screens/match/statuses.h"
#include "core/text.h"
#include "ui/spectacle.h"

namespace srps::web::classic {
namespace {

/// The height above the heads that takes the running effects and a row of the history.
constexpr int ampleHeadroom = statusStripHeight + historyHeightOfOne + 8;

bool isCheering(const Scene& scene) {
  return scene.latest<MatchEnded>() != nullptr ||
         (scene.moment.beat != Beat::Waiting && scene.outcomeOnShow(scene.own()) == Outcome::Win);
}

Crowd crowdAt(const Scene& scene) {
  if (scene.billing.isSparring) return Crowd::Absent;
  return isCheering(scene) ? Crowd::Cheering : Crowd::Watching;
}

void drawJessieWatching(Ui& ui, const Ring& ring, const Scene& scene) {
  const std::string pose = isCheering(scene) ? "cheer" : concat(ui.clock().tick() / 6 % 2);
  ui.paint().sprite("jessie/watching/" + pose, Rect{ring.middle.x, ring.middle.y - 30, 0, 0});
}

/// Beside the two in landscape, and above the rival's head in portrait: in brief, where that has no room.
void placeHistory(Ui& ui, Rect free, const Ring& ring, const Scene& scene) {
  if (ui.isPortrait()) free.h = ring.table.y - Ring::bustHeight + 6 - free.y;
  if (free.h >= historyHeightOfOne) {
    drawHistory(ui, free.cutRight(historyWidth), scene);
  } else {
    drawBriefHistory(ui, free, scene);
  }
}

}  // namespace

StagePlaces drawStage(Ui& ui, Rect area, const Scene& scene) {
  Rect arena = area;
  if (!ui.isPortrait()) arena.cutRight(historyWidth);
  const Scoreboard board(ui, scene.people, scene.own(), area, arena.centre().x);
  const bool hasStatuses = !scene.match.statuses[Seat::A].empty() || !scene.match.statuses[Seat::B].empty();
  const bool isCramped = ui.isPortrait() && area.h - board.height() - Ring::bustHeight < ampleHeadroom;
  const int stripHeight = std::max(statusStripHeight, ui.tap());
  const Rect strip = hasStatuses && isCramped ? area.cutBottom(stripHeight) : Rect(arena).cutTop(stripHeight);
  const Ring ring(area, arena, board.height());

  Rect sky = ring.venue;
  if (hasStatuses && ui.isPortrait() && !isCramped) sky.cutTop(stripHeight);
  ui.paint().clipped(area, [&] {
    drawRingside(ui, ring, scene.tier, crowdAt(scene));
    if (scene.isTense()) drawSpotlights(ui.paint(), ring.venue, poolsOf(ring));
    if (scene.billing.isSparring) drawJessieWatching(ui, ring, scene);
    drawContestants(ui, ring, scene);
    board.draw(ui, ring, scoreOf(scene.moment.shown), scene.match.format,
               scene.latest<MatchEnded>() != nullptr);
    placeHistory(ui, sky, ring, scene);
  });
  if (hasStatuses && isCramped) ui.paint().fill(strip, colour::ink1);
  drawStatuses(ui, strip, scene);
  ui.paint().clipped(area, [&] {
    drawSpotlight(ui, ring, scene);
    drawDrama(ui, ring, scene);
  });

  StagePlaces places{.faces = {},
                     .effects = hasStatuses ? strip : area.cutBottom(std::max(ui.tap(), board.height()))};
  for (const Seat seat : every<Seat>()) {
    Rect& face = places.faces[seat] = ring.headOf(scene.sideOf(seat)).clippedTo(ring.venue);
    if (hasStatuses && !isCramped) face.cutTop(std::max(strip.bottom() - face.y, 0));
  }
  return places;
}

}  // namespace srps::web::classic
