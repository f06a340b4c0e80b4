#include "classic/screens/match/drama.h"

#include "classic/screens/common/words.h"
#include "classic/screens/match/statuses.h"
#include "ui/roll.h"
#include "ui/spectacle.h"

namespace srps::web::classic {
namespace {

constexpr Point closeUpSize{100, 76};

void drawAnnouncement(Ui& ui, const Ring& ring, const Scene& scene) {
  const Per<Seat, bool> points = scene.matchPoints();
  Banner banner{scene.stakes(), tr("The next round won takes it all."), shades::violet};
  if (!points[scene.rival()]) banner = {scene.stakes(), tr("One more round, and it is yours."), shades::blue};
  if (!points[scene.own()]) banner = {scene.stakes(), tr("You must not lose this one."), shades::red};
  Rect band = ring.venue;
  drawBanner(ui, band.cutBottom(heightOf(banner) + 2), banner, between(scene.moment.percent, 0, 25));
}

void drawGamble(Ui& ui, const Ring& ring, const Scene& scene) {
  const MatchEvent& event = scene.moment.event;
  const EffectFired& fired = *event.as<EffectFired>();

  const Roll roll{fired.seat == scene.own() ? tr("Your luck") : tr("Their luck"),
                  fired.odds->value.inPercent(), fired.result == Result::Worked, sizeOf(scene.moment.shown)};

  // Above their heads where there is room, and otherwise across their chests.
  const int overHeads = ring.table.y - Ring::bustHeight - rollSize.y;
  const int top = overHeads >= ring.venue.y + statusStripHeight ? overHeads : ring.table.y - rollSize.y + 2;
  drawRoll(ui, {ring.middle.x - rollSize.x / 2, top, rollSize.x, rollSize.y}, roll, scene.moment.percent);
}

/// A strip across the eyes of each, one from either side.
void drawEyes(Ui& ui, Rect strip, const Scene& scene, bool hasStruck, int away) {
  for (const Seat seat : every<Seat>()) {
    const bool isOwn = seat == scene.own();
    const Rect window = strip.column(isOwn ? 0 : 1, 2, 2).moved(isOwn ? -away : away, 0);
    const Face struck = scene.outcomeOnShow(seat) == Outcome::Win ? Face::Cheer : Face::Sweat;
    ui.paint().bands(
        window, isOwn ? std::array{colour::blue3, colour::blue2} : std::array{colour::red2, colour::red1});
    ui.paint().clipped(window, [&] {
      drawBust(ui, {scene.people[seat].portrait,
                    {window.centre().x - bustSize.x / 2, window.centre().y - 46},
                    hasStruck ? struck : Face::Lean,
                    !isOwn});
    });
  }
}

/// The arm is the wrist's last column, carried on to the edge of `frame`.
void drawCloseUpHand(Ui& ui, Rect frame, Point at, const std::string& hand, Colour tint, bool isFromLeft) {
  const SpriteStyle style{tint, !isFromLeft};
  for (int x = isFromLeft ? at.x - 1 : at.x + closeUpSize.x; x >= frame.x && x < frame.right();
       x += isFromLeft ? -1 : 1) {
    ui.paint().clipped({x, frame.y, 1, frame.h}, [&] {
      ui.paint().sprite(hand, Point{isFromLeft ? x : x - closeUpSize.x + 1, at.y}, style);
    });
  }
  ui.paint().sprite(hand, at, style);
}

/// The hands fly in, freeze as they meet, and then the winner's follows through.
void drawCloseUp(Ui& ui, const Ring& ring, const Scene& scene) {
  constexpr int meets = 12;
  constexpr int strikes = Moment::closeUpStrike;
  const int percent = scene.moment.percent;
  Rect area = ring.venue;
  area.h += ring.table.h;
  ui.paint().fill(area, colour::ink0);
  const int eyesHeight = std::clamp(area.h - closeUpSize.y - 24, 26, 56);
  Rect frame = area.centred(area.w, std::min(area.h - 6, eyesHeight + 180));
  drawEyes(ui, frame.cutTop(eyesHeight, 2), scene, percent >= strikes,
           stillToGo(between(percent, 0, meets), area.w / 2));

  const Point jolt = shake(between(percent, strikes, strikes + 25), 5);
  const Point middle{frame.centre().x + jolt.x, frame.centre().y + jolt.y};
  if (percent < meets || percent >= strikes) {
    drawClash(ui, frame, middle, shades::blue, shades::red);
  } else {
    ui.paint().bands(
        frame, std::array{colour::slate3, colour::slate4, colour::slate5, colour::slate4, colour::slate3});
  }
  const Seat winner = *scene.moment.event.as<RoundSettled>()->winner;
  const int followThrough = 22 - stillToGo(between(percent, strikes, strikes + 14), 22);
  ui.paint().clipped(frame, [&] {
    for (const Seat seat : {opposite(winner), winner}) {
      const bool isOwn = seat == scene.own();
      const int back = stillToGo(between(percent, 0, meets), frame.w / 2) +
                       (seat == winner ? -followThrough : followThrough);
      const Point at{isOwn ? middle.x - closeUpSize.x - back : middle.x + back,
                     middle.y - closeUpSize.y / 2 + (seat == winner ? 0 : followThrough / 2)};
      drawCloseUpHand(ui, frame, at,
                      concat("closeup/", skinToneOf(ui, scene.people[seat].portrait), "/",
                             nameOf(scene.latest<ThrowsRevealed>()->throws[seat])),
                      seat != winner && percent >= strikes ? colour::slate3 : untinted, isOwn);
    }
    if (const int burst = (percent - strikes) / 7; percent >= strikes && burst < 3)
      ui.paint().sprite(concat("burst/", burst), Rect{middle.x, middle.y, 0, 0});
  });
  drawFlash(ui.paint(), frame, between(percent, strikes, strikes + 12));
  if (percent >= meets) ui.speaker().playOnce("freeze", "freeze");
}

std::vector<std::string> callsOn(const MatchStory& story, const Billing& billing) {
  std::vector<std::string> calls;
  if (story.isKnockout) calls.push_back(tr("Knockout!"));
  if (story.isComeback()) calls.push_back(tr("Comeback!"));
  if (story.isSweep()) calls.push_back(tr("Sweep!"));
  if (billing.underdog == story.winner) calls.push_back(tr("Upset!"));
  return calls;
}

}  // namespace

void drawOutcome(Ui& ui, Rect sky, const Ring& ring, const Scene& scene, int percent) {
  const MatchStory story = *storyOf(scene.moment.shown, scene.match.format);
  const bool won = story.winner == scene.own();
  if (won) drawConfetti(ui, ring.venue, scene.billing.isForTitle ? 30 : 10);
  Banner banner{tr("Defeat"), "", shades::grey, colour::slate3};
  if (won) banner = {scene.billing.isForTitle ? tr("Champion!") : tr("Victory!"), "", shades::red};
  drawBanner(ui, sky, banner, between(percent, 0, 20));

  const std::vector<std::string> calls = callsOn(story, scene.billing);
  for (int index = 0; index < sizeOf(calls); ++index) {
    const int start = 30 + index * 18;
    const Point centre{ring.middle.x, ring.table.y - 10 - (sizeOf(calls) - 1 - index) * 17};
    drawStamp(ui, ring.venue, centre, calls[index], won ? shades::green : shades::violet,
              between(percent, start, start + 8));
    if (percent > start && percent < 100) ui.speaker().playOnce(calls[index], "call");
  }
}

void drawDrama(Ui& ui, const Ring& ring, const Scene& scene) {
  switch (scene.moment.beat) {
    case Beat::Announcement: drawAnnouncement(ui, ring, scene); break;
    case Beat::Roll: drawGamble(ui, ring, scene); break;
    case Beat::CloseUp: drawCloseUp(ui, ring, scene); break;
    case Beat::Finale: {
      Rect sky = ring.venue;
      sky.cutTop(std::max(sky.h - Ring::bustHeight - 34, 0));
      drawOutcome(ui, sky, ring, scene, scene.moment.percent);
      break;
    }
    default: break;
  }
}

}  // namespace srps::web::classic
