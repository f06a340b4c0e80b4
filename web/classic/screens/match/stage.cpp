#include "classic/screens/match/stage.h"

#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/hands.h"
#include "classic/screens/match/history.h"
#include "classic/screens/match/spotlight.h"
#include "classic/screens/match/statuses.h"

namespace srps::web::classic {
namespace {

constexpr int namePlateHeight = 13;

Outcome outcomeOnShow(const Scene& scene, Seat seat) {
  return scene.showsResult() ? outcomeFor(seat, scene.latest<RoundSettled>()->winner) : Outcome::Tie;
}

/// They narrow to bars when a match needs more wins than there is room for.
void drawPips(Painter& paint, Rect row, int won, int needed, Side side) {
  constexpr int fullWidth = 6;
  const int width = std::min((row.w + 1) / needed - 1, fullWidth);
  for (int pip = 0; pip < needed; ++pip) {
    const Rect place = side == Side::Own ? row.cutRight(width, 1) : row.cutLeft(width, 1);
    if (width < 4) {
      paint.fill(place, pip < won ? colour::gold3 : colour::slate1);
      continue;
    }
    paint.fill(place.inset(1), pip < won ? colour::gold3 : colour::ink0);
    paint.outline(place, pip < won ? colour::gold4 : colour::slate1,
                  pip < won ? colour::gold1 : colour::slate1);
  }
}

void drawScore(Ui& ui, Rect area, const Scene& scene) {
  const Score score = scoreOf(scene.moment.shown);
  Rect board = panel(ui.paint(), area).inset(-3, -2);
  const Rect digits = board.cutTop(18, 1);
  ui.mirror(tr("Score {score}", {{"score", scoreLine(score, scene.own())}}), digits);
  label(ui, digits, scoreLine(score, scene.own()),
        {.font = Font::Display, .align = Align::Centre, .spoken = false});
  const Rect pips = board.cutTop(6, 1);
  for (const Seat seat : every<Seat>()) {
    drawPips(ui.paint(), pips.column(static_cast<int>(scene.sideOf(seat)), 2, 6), score[seat],
             scene.match.format.winsNeeded, scene.sideOf(seat));
  }
  label(ui, board, roundTitle(scene.latest<RoundBegan>()->round), {Font::Small, ink::quiet, Align::Centre});
}

/// Where the two names do not fit side by side, they share the room in proportion.
Per<Seat, int> plateWidths(Ui& ui, int room, const Scene& scene) {
  Per<Seat, int> widths;
  for (const Seat seat : every<Seat>())
    widths[seat] = std::clamp(textWidth(ui, Font::Body, scene.people[seat].name) + 7, portraitSize, room);
  const int wanted = std::max(widths[Seat::A] + widths[Seat::B], room);
  for (int& width : widths.values) width = width * room / wanted;
  return widths;
}

void drawFaceOff(Ui& ui, Rect area, const Scene& scene) {
  const Per<Seat, int> plates = plateWidths(ui, area.w - 2, scene);
  const Rect faces = area.cutTop(portraitSize);
  for (const Seat seat : every<Seat>()) {
    const Persona& person = scene.people[seat];
    const auto endOf = [&](Rect row, int width) {
      return seat == scene.own() ? row.cutLeft(width) : row.cutRight(width);
    };
    drawPortrait(ui, endOf(faces, portraitSize), person.portrait, scene.sideOf(seat),
                 moodAfter(outcomeOnShow(scene, seat)));
    const Rect plate = endOf(area, plates[seat]);
    ui.paint().fill(plate, colour::ink0);
    label(ui, plate.inset(2, 0), person.name,
          {.colour = seat == scene.own() ? ink::gold : ink::plain, .align = Align::Centre});
  }
  drawScore(ui, Rect(faces).cutTop(46).atMostWide(74), scene);
}

}  // namespace

std::string Scene::rivalSays(const std::string& line) const {
  return tr(R"({name}: "{words}")",
            {{"name", people[rival()].name}, {"words", lineFor(content, line, people[own()])}});
}

bool Scene::showsThrows() const {
  return countIf(moment.shown, [](const MatchEvent& event) {
           return event.as<ThrowsRevealed>() != nullptr;
         }) > sizeOf(rounds);
}

bool Scene::showsResult() const {
  if (rounds.empty() || showsThrows() || moment.beat == Beat::Countdown) return false;
  return moment.beat == Beat::Verdict || (match.phase != MatchPhase::GutCheck &&
                                          (moment.beat == Beat::Waiting || match.phase == MatchPhase::Over));
}

Per<Seat, Rect> drawStage(Ui& ui, Rect area, const Scene& scene) {
  Rect arena = area;
  Rect faceOff = ui.isPortrait() ? arena.cutTop(portraitSize + namePlateHeight + 4) : Rect();
  const Rect history = arena.cutRight(historyWidth);
  if (!ui.isPortrait()) faceOff = Rect(arena).cutTop(portraitSize + namePlateHeight + 4).atMostWide(380);

  const bool playerScored =
      scene.moment.beat == Beat::Verdict && outcomeOnShow(scene, scene.own()) == Outcome::Win;
  drawVenue(ui, area, scene.tier, playerScored ? Crowd::Cheering : Crowd::Watching, arena.centre().x);
  drawFaceOff(ui, faceOff.inset(3, 2), scene);
  const Rect strip = Rect(ui.isPortrait() ? area : arena).cutBottom(statusStripHeight);
  const bool hasStatuses = !scene.match.statuses[Seat::A].empty() || !scene.match.statuses[Seat::B].empty();
  const Point middle{arena.centre().x, arena.bottom() - std::max(std::clamp(arena.h / 4, 28, 46),
                                                                 hasStatuses ? strip.h + 19 : 0)};
  ui.paint().clipped(area, [&] {
    drawHands(ui, middle, faceOff.bottom() - 1, scene);
    drawHistory(ui,
                {history.x, history.y, history.w, history.h - (hasStatuses && ui.isPortrait() ? strip.h : 0)},
                scene);
    drawStatuses(ui, strip, scene);
    drawSpotlight(ui, area, middle, scene);
  });
  Rect faces = faceOff.inset(3, 2).cutTop(portraitSize);
  Per<Seat, Rect> portraits;
  portraits[scene.own()] = faces.cutLeft(portraitSize);
  portraits[scene.rival()] = faces.cutRight(portraitSize);
  return portraits;
}

}  // namespace srps::web::classic
