#include "classic/screens/career.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/screens.h"
#include "classic/screens/records/scouting.h"
#include "classic/screens/records/screens.h"
#include "ui/pager.h"

namespace srps::web::classic {
namespace {

constexpr int slideTime = 450;

/// Blue and red halves with speed lines, meeting along a slanted seam that crosses the middle at `crossingY`.
void drawSplit(Ui& ui, Rect area, int crossingY) {
  Painter& paint = ui.paint();
  constexpr int step = 4;
  RandomStream streaks(7);
  for (int y = area.y; y < area.bottom(); y += step) {
    const int seam = area.centre().x + (crossingY - y) / step * (ui.isPortrait() ? 4 : 1);
    const bool isLit = std::abs(y - area.centre().y) < area.h / 3;
    paint.fill({0, y, seam, step}, isLit ? colour::blue1 : colour::blue0);
    paint.fill({seam, y, 2 * area.w, step}, isLit ? colour::red1 : colour::red0);
    const int length = 12 + streaks.below(40);
    const int x =
        (streaks.below(area.w) + ui.clock().tick() * (9 + streaks.below(9))) % (area.w + length) - length;
    paint.fill(Rect{x, y + 1, length, 1}.clippedTo({0, y, seam, step}), colour::blue3);
    paint.fill(Rect{area.w - x - length, y + 2, length, 1}.clippedTo({seam, y, area.w, step}), colour::red2);
    paint.fill({seam - 3, y, 6, step}, colour::gold3);
    paint.fill({seam - 1, y, 2, step}, colour::slate5);
  }
}

void drawCorner(Ui& ui, Rect area, const CareerView& career, Seat seat) {
  const CompetitorId id = seat == playerSeat ? playerId : career.opponent();
  const Persona person = career.persona(id);
  const Align align = seat == playerSeat ? Align::Left : Align::Right;
  Rect inner = panel(ui.paint(), area, seat == playerSeat ? Trim::Plain : Trim::Alert).inset(-2, -1);
  drawPortrait(ui, seat == playerSeat ? inner.cutLeft(portraitSize, 4) : inner.cutRight(portraitSize, 4),
               person.portrait, seat == playerSeat ? Side::Own : Side::Rival);
  label(ui, inner.cutTop(14), person.name, {.colour = ink::gold, .align = align});
  label(ui, inner.cutTop(12),
        seat == playerSeat ? tr("Seed {seed} of {players}", {{"seed", career.bracket().seedOf(id)},
                                                             {"players", career.bracket().seeds.size()}})
                           : cityOf(person),
        {Font::Small, ink::plain, align});
  label(ui, inner.cutTop(12), tr(ratingLine(career, id)), {Font::Small, ink::plain, align});
  treesRow(ui, inner, career.treesOf(id), align);
}

void drawFists(Ui& ui, Point middle, int away, const CareerView& career) {
  for (const Seat seat : every<Seat>()) {
    const std::string portrait = career.persona(seat == playerSeat ? playerId : career.opponent()).portrait;
    ui.paint().sprite(concat("hand/", skinToneOf(ui, portrait), "/rock"),
                      Rect{middle.x + (seat == playerSeat ? -56 - away : 56 + away), middle.y, 0, 0},
                      {.mirrored = seat == rivalSeat});
  }
  label(ui, {middle.x - 20, middle.y - 10, 40, 20}, trIn("versus", "VS"),
        {Font::Display, ink::plain, Align::Centre});
}

/// A name or a city that is cut short in the rival's corner is given here in full.
std::string speechOf(Ui& ui, const Persona& rival, const std::string& line, int cornerWidth) {
  const int room = cornerWidth - 2 * (panelPadding.x - 2) - portraitSize - 4;
  const bool fits =
      std::max(textWidth(ui, Font::Small, rival.name), textWidth(ui, Font::Small, cityOf(rival))) <= room;
  return fits ? quotation(line)
              : tr(R"({name}, of {city}: "{words}")",
                   {{"name", rival.name}, {"city", cityOf(rival)}, {"words", line}});
}

void drawSpeech(Ui& ui, Rect area, std::string_view speech, Pager& pager) {
  const bool isPaged = Pager::isNeeded(ui, speech, area.inset(panelPadding.x, panelPadding.y));
  if (isPaged) pager.drawButton(ui, area);
  const Rect inner = panel(ui.paint(), area);
  paragraph(ui, inner, isPaged ? pager.page(ui, speech, Font::Body, inner) : speech,
            {.align = Align::Centre});
}

void drawVersus(Classic& mode, Ui& ui, const ScoutPage& page, Pager& pager) {
  ui.nameScreen("versus");
  const CareerView career = mode.career();
  const MatchFormat format = career.match().format;
  Rect screen = ui.bounds();
  label(ui, menuBar(mode, ui, screen),
        tr(roundName(career.tournamentRules(career.tier()), format.playersLeft)), {Font::Heading});
  ui.speaker().setMusic(format.playersLeft == 2 ? "final" : "match");
  ui.speaker().playOnce("versus", "reveal");
  ui.paint().clipped({0, screen.y, screen.w + 1, screen.h + 1},
                     [&] { drawSplit(ui, screen, screen.centre().y - (ui.isPortrait() ? 49 : 0)); });
  Rect body = screen.inset(3);
  Rect footer = footerOf(ui, body);
  if (page.hasMet() &&
      button(ui, footer.cutLeft(footer.w * 2 / 5, 4),
             {.id = "scouting", .label = tr("Scouting"), .actions = {InputAction::Scouting}}))
    mode.visit(scoutPageScreen(page));
  if (button(ui, footer, {.id = "continue", .label = tr("Begin match"), .flow = Flow::Next}))
    showCareer(mode);

  const Persona rival = career.persona(career.opponent());
  const int away = body.w - body.w * ui.clock().elapsed(mode.shownAt(), slideTime) / slideTime;
  constexpr int cornerHeight = portraitSize + 12;
  body = body.centred(std::min(body.w, 440), std::min(body.h, ui.isPortrait() ? 280 : 170));
  const Rect speech = body.cutBottom(ui.isPortrait() ? 64 : 40, 2);
  const int width = std::min(ui.isPortrait() ? body.w - 8 : body.w / 2 - 1, 200);
  const Rect top = body.cutTop(cornerHeight);
  drawCorner(ui, Rect(top).cutLeft(width).moved(-away, 0), career, playerSeat);
  drawCorner(ui, (ui.isPortrait() ? body.cutBottom(cornerHeight) : Rect(top)).cutRight(width).moved(away, 0),
             career, rivalSeat);

  if (page.hasMet()) {
    drawScoutingNotes(ui, body.centred(std::min(body.w, 300), scoutingNotesHeight), mode.content(), page);
  } else {
    drawFists(ui, body.centre(), away, career);
  }
  const std::string line =
      lineFor(mode.content(), page.isMarked() ? rival.rivalLine : rival.greeting, career.persona(playerId));
  drawSpeech(ui, speech, speechOf(ui, rival, line, width), pager);
}

}  // namespace

Screen versusScreen(const Classic& opener) {
  return [page = opener.chronicle().scoutPage(opener.career().opponent()), pager = Pager()](
             Classic& mode, Ui& ui) mutable { drawVersus(mode, ui, page, pager); };
}

}  // namespace srps::web::classic
