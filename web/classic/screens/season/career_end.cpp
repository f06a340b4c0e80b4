#include "classic/screens/career.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/statistics.h"
#include "classic/screens/common/tables.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/common/words.h"
#include "classic/screens/front/screens.h"
#include "classic/screens/records/achievements.h"
#include "classic/screens/records/screens.h"
#include "classic/screens/season/screens.h"

namespace srps::web::classic {
namespace {

void drawVerdict(Ui& ui, Rect& flow, const CareerView& career) {
  const Persona player = career.persona(playerId);
  const Message place = ordinal(career.honours().seasons.back().hallRank);
  const TextStyle centred{.align = Align::Centre};
  if (career.honours().inducted) {
    label(ui, flow.cutTop(22, 2), tr("Inducted!"), {Font::Display, ink::gold, Align::Centre});
    drawPlaque(ui, flow.cutTop(plaqueHeight, 4), career);
    textRow(ui, flow,
            tr("{name} finishes {place} of {players} and enters the Hall of Fame.",
               {{"name", player.name}, {"place", place}, {"players", career.competitors()}}),
            centred);
    return;
  }
  label(ui, flow.cutTop(22, 2), tr("Retired"), {Font::Display, ink::plain, Align::Centre});
  drawPortrait(ui, flow.cutTop(portraitSize, 4), player.portrait);
  textRow(
      ui, flow,
      tr("{name} finishes {place} of {players}. The Hall of Fame takes the top {places}, so not this time.",
         {{"name", player.name},
          {"place", place},
          {"players", career.competitors()},
          {"places", career.hallPlaces()}}),
      centred);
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

void drawCareerEnd(Classic& mode, Ui& ui) {
  ui.nameScreen("career-end");
  const CareerView career = mode.career();
  const Rect hall = sceneryArea(ui, "scene/hall");
  backdrop(ui.paint(), "scene/hall", hall, hall.centre().x);
  Rect body = pageWithMenu(mode, ui, tr("Hall of Fame"));
  ui.speaker().setMusic("hall");
  const Rect footer = footerOf(ui, body);
  std::vector<Card> cards{{[&](Rect& flow) { drawVerdict(ui, flow, career); },
                           career.honours().inducted ? Trim::Gold : Trim::Plain},
                          {[&](Rect& flow) { drawClass(ui, flow, career); }}};
  addJustEarnedCard(mode, ui, cards);
  cards.insert(cards.end(), {careerTotalsCard(ui, career), trophyCaseCard(ui, career)});
  drawCards(ui, "cards", body, cards);
  if (button(ui, footer.column(0, 2, 4), {.id = "career", .label = tr("Statistics")}))
    mode.visit(careerScreen(mode));
  if (button(ui, footer.column(1, 2, 4),
             {.id = "new-career", .label = tr("New career"), .flow = Flow::Next})) {
    leaveCareer(mode, mode.profiles().checkRoomForCharacter() ? charactersScreen() : newCharacterScreen());
  }
}

}  // namespace

Screen careerEndScreen() { return drawCareerEnd; }

}  // namespace srps::web::classic
