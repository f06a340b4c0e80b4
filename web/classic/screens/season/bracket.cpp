#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/pairings.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/screens.h"
#include "classic/screens/records/scouting.h"
#include "classic/screens/records/screens.h"
#include "classic/screens/season/goal_card.h"
#include "classic/screens/season/screens.h"

namespace srps::web::classic {
namespace {

void drawOpponent(Classic& mode, Ui& ui, Rect& flow, const ScoutPage& page) {
  const CareerView career = mode.career();
  const Bracket& bracket = career.bracket();
  const int playersLeft = bracket.playersLeft(bracket.roundsPlayed());
  label(ui, roundBadge(ui, flow.cutTop(15, 3), playersLeft), tr("Up next"), {Font::Heading, ink::gold});
  const CompetitorId opponent = career.opponent();
  const Persona person = career.persona(opponent);
  personRow(ui, flow, person,
            {cityOf(person), tr(ratingLine(career, opponent)),
             tr("Seed {seed}", {{"seed", bracket.seedOf(opponent)}})},
            Side::Rival);
  // A pack's name or city may be too long for that row.
  if (std::max(textWidth(ui, Font::Small, person.name), textWidth(ui, Font::Small, cityOf(person))) >
      flow.w - portraitSize - 5)
    textRow(ui, flow, tr("{name}, of {city}", {{"name", person.name}, {"city", cityOf(person)}}),
            {Font::Small});
  treesRow(ui, flow.cutTop(13), career.treesOf(opponent));
  roleRow(ui, flow, career, opponent);
  if (page.hasMet()) scoutingNoteRows(ui, flow, mode.content(), page);
  if (page.isMarked())
    textRow(ui, flow, quotation(lineFor(mode.content(), person.rivalLine, career.persona(playerId))),
            {Font::Small, ink::bad});
  ui.paint().fill(flow.cutTop(4, 1).cutBottom(1), colour::blue3);
  factRow(ui, flow, tr("Your rating"), tr(ratingLine(career, playerId)));
}

void drawPath(Ui& ui, Rect& flow, const CareerView& career) {
  ui.mark("path", Rect(flow).cutTop(14 + 11 + pairingHeight));
  headingRow(ui, flow, tr("Your path"));
  const Bracket& bracket = career.bracket();
  for (int round = 0; round < bracket.rounds(); ++round) {
    const bool isNext = round == bracket.roundsPlayed();
    Rect step = flow.cutTop(11 + pairingHeight, 3);
    const Rect rail = step.cutLeft(10);
    const int boxMiddle = step.bottom() - pairingHeight / 2 - 1;
    const auto railColour = [&](int reached) {
      return reached <= bracket.roundsPlayed() ? colour::gold2 : colour::slate1;
    };
    if (round > 0) ui.paint().fill({rail.x + 2, rail.y, 2, boxMiddle - rail.y}, railColour(round));
    if (round + 1 < bracket.rounds())
      ui.paint().fill({rail.x + 2, boxMiddle, 2, flow.y - boxMiddle}, railColour(round + 1));
    ui.paint().fill({rail.x + 2, boxMiddle, rail.w - 2, 2}, railColour(round));

    const Rect caption = step.cutTop(11);
    label(ui, caption.column(0, 2), tr(roundName(bracket.playersLeft(round))),
          {Font::Small, isNext ? ink::gold : ink::quiet});
    label(ui, caption.column(1, 2), bestOf(career.format(bracket.playersLeft(round))),
          {Font::Small, ink::quiet, Align::Right});
    drawPairing(ui, step, career, round, bracket.pathIndex(playerId, round));
  }
}

void drawBracket(Classic& mode, Ui& ui, const ScoutPage& page) {
  ui.nameScreen("bracket");
  const CareerView career = mode.career();
  drawVenueBackdrop(ui, career.tier());
  Rect body = pageWithMenu(mode, ui, tournamentName(career, career.tier()));
  Rect footer = footerOf(ui, body);
  std::vector<Card> cards{
      {[&](Rect& flow) { drawOpponent(mode, ui, flow, page); }, page.isMarked() ? Trim::Alert : Trim::Gold},
      {[&](Rect& flow) { drawPath(ui, flow, career); }}};
  addGoalCard(mode, ui, cards);
  drawCards(ui, "cards", body, cards);
  if (page.hasMet() &&
      iconButton(ui, footer.cutLeft(footer.h, 4),
                 {.id = "scouting", .label = tr("Scouting"), .actions = {InputAction::Scouting}},
                 "icon/book"))
    mode.visit(scoutPageScreen(page));
  if (button(ui, footer.column(0, 2, 4), {.id = "full-field", .label = tr("Full field")}))
    mode.visit(fullFieldScreen());
  if (button(ui, footer.column(1, 2, 4), {.id = "continue", .label = tr("Play match"), .flow = Flow::Next}))
    beginCareerMatch(mode, ui);
}

}  // namespace

Screen bracketScreen(const Classic& opener) {
  return [page = opener.chronicle().scoutPage(opener.career().opponent())](Classic& mode, Ui& ui) {
    drawBracket(mode, ui, page);
  };
}

}  // namespace srps::web::classic
