#include "classic/screens/career.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/common/words.h"
#include "classic/screens/records/screens.h"
#include "classic/screens/season/screens.h"
#include "classic/screens/season/tournament_card.h"

namespace srps::web::classic {
namespace {

std::string whatNext(const CareerView& career, const TournamentResult& result) {
  if (career.advances(result))
    return tr("You are invited to the {championship}.",
              {{"championship", tournamentName(career, result.tier + 1)}});
  if (result.place == 1) return tr("You are the champion of the world!");
  if (result.place == 2) return tr("One match short of the title. Your season is over.");
  return tr("You went out in the {round}. Your season is over.", {{"round", roundName(result.place)}});
}

void drawResult(Ui& ui, Rect& flow, const CareerView& career, const TournamentResult& result) {
  if (result.isFinalist()) {
    label(ui, flow.cutTop(22, 3), placeName(result.place),
          {Font::Display, result.place == 1 ? ink::gold : ink::plain, Align::Centre});
    const Rect prize = flow.cutTop(portraitSize, 4).atMostWide(110);
    drawPortrait(ui, prize.column(0, 2), career.persona(playerId).portrait, Side::Own, Mood::Happy);
    drawTrophy(ui, prize.column(1, 2), result.tier, result.place);
    factRow(ui, flow, tr("Skill points"), withSign(result.points), ink::good);
    factRow(ui, flow, tr("Finalist's Elo bonus"), withSign(result.eloBonus), ink::good);
    flow.cutTop(3);
  } else {
    label(ui, flow.cutTop(22, 3), tr("Eliminated"), {Font::Display, colour::red3, Align::Centre});
    drawPortrait(ui, flow.cutTop(portraitSize, 4), career.persona(playerId).portrait, Side::Own, Mood::Upset);
  }
  textRow(ui, flow, whatNext(career, result), {.align = Align::Centre});
}

void drawTournamentSummary(Classic& mode, Ui& ui) {
  ui.nameScreen("tournament-summary");
  const CareerView career = mode.career();
  const TournamentResult& result = career.honours().tournaments.back();
  drawVenueBackdrop(ui, result.tier, result.isFinalist() ? Crowd::Cheering : Crowd::Watching);
  Rect body = pageWithMenu(mode, ui, tournamentName(career, result.tier));
  if (result.isFinalist()) ui.speaker().playOnce("summary", "trophy");
  if (result.place == 1) ui.speaker().setMusic("victory");
  const Rect footer = footerOf(ui, body);
  drawCards(ui, "cards", body,
            {{[&](Rect& flow) { drawResult(ui, flow, career, result); },
              result.isFinalist() ? Trim::Gold : Trim::Plain},
             tournamentCard(ui, career)});
  if (button(ui, footer.column(0, 2, 4), {.id = "full-field", .label = tr("Full field")}))
    mode.visit(fullFieldScreen());
  if (button(ui, footer.column(1, 2, 4), {.id = "continue", .label = tr("Continue"), .flow = Flow::Next}))
    advance(mode);
}

}  // namespace

Screen tournamentSummaryScreen() { return drawTournamentSummary; }

}  // namespace srps::web::classic
