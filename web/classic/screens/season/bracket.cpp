#include "classic/screens/common/chrome.h"
#include "classic/screens/common/effects.h"
#include "classic/screens/common/pairings.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"
#include "classic/screens/match/screens.h"
#include "classic/screens/records/screens.h"
#include "classic/screens/season/screens.h"

namespace srps::web::classic {
namespace {

void drawOpponent(Ui& ui, Rect& flow, const CareerView& career) {
  const Bracket& bracket = career.bracket();
  const int playersLeft = bracket.playersLeft(bracket.roundsPlayed());
  label(ui, roundBadge(ui, flow.cutTop(15, 3), playersLeft), tr("Up next"), {Font::Heading, ink::gold});
  const CompetitorId opponent = career.opponent();
  const Persona person = career.persona(opponent);
  personRow(ui, flow, person,
            {cityOf(person), tr(ratingLine(career, opponent)),
             tr("Seed {seed}", {{"seed", bracket.seedOf(opponent)}})},
            Side::Rival);
  treesRow(ui, flow.cutTop(13), career.treesOf(opponent));
  ui.paint().fill(flow.cutTop(4, 1).cutBottom(1), colour::blue3);
  factRow(ui, flow, tr("Your rating"), tr(ratingLine(career, playerId)));
}

void drawPath(Ui& ui, Rect& flow, const CareerView& career) {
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

void drawBracket(Classic& mode, Ui& ui) {
  ui.nameScreen("bracket");
  const CareerView career = mode.career();
  drawVenueBackdrop(ui, career.tier());
  Rect body = pageWithMenu(mode, ui, tournamentName(career, career.tier()));
  const Rect footer = footerOf(ui, body);
  drawCards(ui, "cards", body,
            {{[&](Rect& flow) { drawOpponent(ui, flow, career); }, Trim::Gold},
             {[&](Rect& flow) { drawPath(ui, flow, career); }}});
  if (button(ui, footer.column(0, 2, 4), {.id = "full-field", .label = tr("Full field")}))
    mode.visit(fullFieldScreen());
  if (button(ui, footer.column(1, 2, 4), {.id = "continue", .label = tr("Play match"), .flow = Flow::Next})) {
    mode.play(Proceed{});
    mode.show(versusScreen(mode), Transition::Checkerboard);
  }
}

}  // namespace

Screen bracketScreen() { return drawBracket; }

}  // namespace srps::web::classic
