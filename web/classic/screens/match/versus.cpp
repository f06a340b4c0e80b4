#include "classic/screens/career.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/ring.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/entrance.h"
#include "classic/screens/match/screens.h"
#include "ui/spectacle.h"

namespace srps::web::classic {
namespace {

constexpr int faceOffLength = 2600;
constexpr int meets = 18;
constexpr int plateHeight = 42;

void drawPlate(Ui& ui, Rect area, const CareerView& career, CompetitorId id) {
  const Align align = id == playerId ? Align::Left : Align::Right;
  ui.paint().fill(area, colour::ink0);
  ui.paint().fill(Rect(area).cutTop(1), id == playerId ? colour::blue4 : colour::red3);
  area = area.inset(4, 2);
  label(ui, area.cutTop(13), career.persona(id).name, {Font::Heading, ink::gold, align});
  label(ui, area.cutTop(11),
        tr("Seed {seed}, Elo {elo}", {{"seed", career.bracket().seedOf(id)}, {"elo", career.elo(id)}}),
        {Font::Small, ink::plain, align});
  treesRow(ui, area, career.treesOf(id), align);
}

/// They rush in from either side, and their fists meet.
void drawFaceOff(Ui& ui, const Ring& ring, const CareerView& career, int percent) {
  const int away = stillToGo(between(percent, 0, meets), ring.venue.w / 2 + 20);
  const Point jolt = shake(between(percent, meets, meets + 14), 4);
  for (const Side side : {Side::Own, Side::Rival}) {
    const int dx = (side == Side::Own ? -away : away) + jolt.x;
    Bust bust = ring.bust(side, career.persona(side == Side::Own ? playerId : career.opponent()).portrait,
                          Face::Lean);
    bust.at.x += dx;
    drawBust(ui, bust);
    const Point hand = ring.handOf(side);
    drawArm(ui, bust, {hand.x + dx + (side == Side::Own ? 8 : -8), hand.y + jolt.y}, "rock");
  }
  if (percent < meets) return;
  ui.speaker().playOnce("versus", "reveal");
  if (const int frame = (percent - meets) / 4; frame < 3)
    ui.paint().sprite(concat("clash/", frame), Rect{ring.middle.x, ring.middle.y, 0, 0});
  const Rect badge =
      Rect{ring.middle.x, ring.middle.y - 42 - stillToGo(between(percent, meets, meets + 8), 40), 0, 0};
  well(ui.paint(), badge.centred(40, 25), ink::gold);
  label(ui, badge.centred(38, 23), trIn("versus", "VS"), {Font::Display, ink::gold, Align::Centre});
  drawFlash(ui.paint(), ring.venue, between(percent, meets, meets + 8));
}

void drawVersus(Classic& mode, Ui& ui) {
  ui.nameScreen("versus");
  const CareerView career = mode.career();
  const MatchFormat format = career.match().format;
  const int elapsed = ui.clock().elapsed(mode.shownAt(), faceOffLength);
  ui.speaker().setMusic(careerSource(mode)->match().billing.music());

  const Rect screen = ui.bounds();
  drawClash(ui, screen.inset(-1).clippedTo({0, screen.y, screen.w + 1, screen.h + 1}), screen.centre(),
            shades::blue, shades::red);
  const Banner billing{tr(roundName(format.playersLeft)),
                       concat(tournamentName(career, career.tier()), ", ", bestOf(format)), shades::grey};
  const int platesHeight = ui.isPortrait() ? 2 * plateHeight : plateHeight;
  Rect body = screen.centred(screen.w + 1,
                             std::min(screen.h, heightOf(billing) + Ring::bustHeight + platesHeight + 30));
  drawBanner(ui, body.cutTop(heightOf(billing)), billing);
  const Ring ring(body, body, platesHeight);
  ui.paint().clipped(ring.venue, [&] { drawFaceOff(ui, ring, career, elapsed * 100 / faceOffLength); });
  Rect plates = ring.table;
  drawPlate(ui, ui.isPortrait() ? plates.cutTop(plateHeight) : plates.cutLeft(plates.w / 2), career,
            playerId);
  drawPlate(ui, plates, career, career.opponent());

  const Control skip{
      .id = "continue", .label = tr("Begin match"), .flow = Flow::Next, .actions = {InputAction::Back}};
  if (ui.control(skip, screen).activated || elapsed == faceOffLength) showCareer(mode);
}

void faceOff(Classic& mode, Ui& ui) {
  if (ui.clock().duration(faceOffLength) > 0) {
    mode.show(drawVersus, Transition::Checkerboard);
  } else {
    showCareer(mode);
  }
}

}  // namespace

void beginCareerMatch(Classic& mode, Ui& ui) {
  const bool isAnnounced = hasAnEntrance(mode, mode.career().opponent());
  mode.play(Proceed{});
  if (isAnnounced) {
    mode.show(entranceScreen(mode, faceOff), Transition::Iris);
  } else {
    faceOff(mode, ui);
  }
}

}  // namespace srps::web::classic
