#include "classic/screens/common/details.h"
#include "classic/screens/common/ring.h"
#include "classic/screens/common/statistics.h"
#include "classic/screens/common/tables.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/common/words.h"
#include "classic/screens/records/achievements.h"
#include "classic/screens/records/screens.h"
#include "classic/screens/season/screens.h"
#include "ui/spectacle.h"

namespace srps::web::classic {
namespace {

void drawCareerScene(Ui& ui, Rect area, const CareerView& career, double shownAt) {
  constexpr int entranceTime = 900;
  const bool isInducted = career.honours().inducted;
  const Banner banner{isInducted ? tr("Inducted!") : tr("Retired"), "",
                      isInducted ? shades::red : shades::blue};
  const Ring ring(area, area, heightOf(banner));
  const std::string portrait = career.persona(playerId).portrait;
  drawHall(ui, area, ring.middle.x);
  if (isInducted) {
    const Rect plaque{ring.middle.x + 4, ring.table.y - plaqueHeight - 34, 96, plaqueHeight};
    drawRays(ui, ring.venue, plaque.centre(), colour::gold3.withAlpha(60));
    drawPlaque(ui, plaque, career);
    drawBust(ui, {portrait, {ring.middle.x - bustSize.x, ring.table.y - Ring::bustHeight}, Face::Cheer});
    drawConfetti(ui, ring.venue, 20);
  } else {
    drawBust(ui, ring.soloist(portrait, Face::Calm));
  }
  drawTable(ui.paint(), ring.table);
  drawBanner(ui, ring.table, banner, ui.clock().elapsed(shownAt, entranceTime) * 100 / entranceTime);
}

std::string verdictOn(const CareerView& career) {
  const Message sentence = career.honours().inducted
                               ? msg("{name} finishes {place} of {players} and enters the Hall of Fame.")
                               : msg("{name} finishes {place} of {players}. The Hall of Fame takes the top "
                                     "{places}, so not this time.");
  return tr(sentence.with({{"name", career.persona(playerId).name},
                           {"place", ordinal(career.honours().seasons.back().hallRank)},
                           {"players", career.competitors()},
                           {"places", career.hallPlaces()}}));
}

void drawClass(Ui& ui, Rect& flow, const CareerView& career) {
  headingRow(ui, flow, tr("The new class"));
  const std::vector<TableRow> rows = career.table(&Standing::hallScore);
  const int faces = std::min(career.hallPlaces(), 3);
  const Rect gallery = flow.cutTop(portraitSize, 4).atMostWide(faces * 58);
  for (int place = 0; place < faces; ++place) {
    drawPortrait(ui, gallery.column(place, faces), career.persona(rows[place].id).portrait, Side::Own,
                 Mood::Happy);
  }
  label(ui, flow.cutTop(10), tr("Career score"), {Font::Small, ink::quiet, Align::Right});
  for (const TableRow& row : rows) {
    if (row.rank <= career.hallPlaces() || row.id == playerId)
      tableRow(ui, flow.cutTop(tableRowHeight), career, row);
  }
}

void drawCareerDetails(Classic& mode, Ui& ui, Rect body) {
  const CareerView career = mode.career();
  if (button(ui, footerOf(ui, body), {.id = "career", .label = tr("Statistics")}))
    mode.visit(careerScreen(mode));
  drawCards(ui, "cards", body,
            {{[&](Rect& flow) { drawClass(ui, flow, career); }, Trim::Gold},
             careerTotalsCard(ui, career),
             trophyCaseCard(ui, career)});
}

void drawCareerEnd(Classic& mode, Ui& ui) {
  ui.nameScreen("career-end");
  const CareerView career = mode.career();
  const Rect body = scenePage(mode, ui, tr("Hall of Fame"));
  ui.speaker().setMusic("hall");
  Tableau tableau{[&](Rect area) { drawCareerScene(ui, area, career, mode.shownAt()); },
                  {Headline{tr("World titles"), concat(career.timesPlaced(career.topTier(), 1))},
                   {tr("Won-lost"), recordLine(career.careerTally())},
                   {tr("Best Elo"), concat(career.peakElo())}},
                  {{[&](Rect& flow) { textRow(ui, flow, verdictOn(career), {.align = Align::Centre}); }}}};
  addJustEarnedCard(mode, ui, tableau.notes);
  if (drawSceneFooter(mode, ui, drawTableau(ui, body, tableau, mode.shownAt()), drawCareerDetails,
                      {.id = "epilogue", .label = tr("Epilogue"), .flow = Flow::Next}))
    mode.visit(epilogueScreen(mode));
}

}  // namespace

Screen careerEndScreen() { return drawCareerEnd; }

}  // namespace srps::web::classic
