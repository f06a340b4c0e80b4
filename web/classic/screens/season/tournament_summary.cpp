#include "classic/screens/career.h"
#include "classic/screens/common/details.h"
#include "classic/screens/common/ring.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/common/words.h"
#include "classic/screens/records/screens.h"
#include "classic/screens/season/screens.h"
#include "classic/screens/season/tournament_card.h"
#include "classic/screens/season/trophy_lift.h"
#include "ui/spectacle.h"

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

/// For anyone but the champion.
void drawExit(Ui& ui, Rect area, const CareerView& career, const TournamentResult& result) {
  const Banner banner{result.isFinalist() ? placeName(result.place) : tr("Eliminated"), "",
                      result.isFinalist() ? shades::blue : shades::grey,
                      result.isFinalist() ? colour::slate4 : colour::slate3};
  const Ring ring(area, area, heightOf(banner));
  drawRingside(ui, ring, result.tier, result.isFinalist() ? Crowd::Watching : Crowd::Absent);
  if (!result.isFinalist()) dim(ui.paint(), ring.venue, 130);
  drawBust(ui,
           ring.soloist(career.persona(playerId).portrait, result.isFinalist() ? Face::Calm : Face::Slump));
  if (result.isFinalist())
    drawTrophy(ui, {ring.middle.x + 46, ring.table.y - trophySize.y, trophySize.x, trophySize.y}, result.tier,
               result.place);
  drawBanner(ui, ring.table, banner);
}

std::array<Headline, 3> factsOf(const CareerView& career, const TournamentResult& result) {
  const Headline champion{tr("Champion"), career.persona(*career.bracket().finalPairing().winner()).name,
                          ink::plain};
  if (!result.isFinalist()) {
    const int wins = countIf(career.tournamentMatches(), [](const MatchReport& match) { return match.won; });
    return {Headline{tr("You reached"), placeName(result.place)},
            {tr("Opponents defeated"), concat(wins)},
            champion};
  }
  const Headline titles{tr("Times you have won it"), concat(career.timesPlaced(result.tier, 1))};
  return {result.place == 1 ? titles : champion,
          {tr("Skill points"), withSign(result.points), ink::good},
          {tr("Finalist's Elo bonus"), withSign(result.eloBonus), ink::good}};
}

void drawTournamentDetails(Classic& mode, Ui& ui, Rect body) {
  const CareerView career = mode.career();
  if (button(ui, footerOf(ui, body), {.id = "full-field", .label = tr("Full field")}))
    mode.visit(fullFieldScreen());
  drawCards(ui, "cards", body, {tournamentCard(ui, career)});
}

void drawTournamentSummary(Classic& mode, Ui& ui) {
  ui.nameScreen("tournament-summary");
  const CareerView career = mode.career();
  const TournamentResult& result = career.honours().tournaments.back();
  const Rect body = scenePage(mode, ui, tournamentName(career, result.tier));
  if (result.place > 1) ui.speaker().setMusic("menus");
  if (result.place == 2) ui.speaker().playOnce("summary", "trophy");
  const auto drawTournamentScene = [&](Rect area) {
    if (result.place == 1) {
      drawTrophyLift(ui, area, career, mode.shownAt());
    } else {
      drawExit(ui, area, career, result);
    }
  };
  const Tableau tableau{drawTournamentScene, factsOf(career, result), {{[&](Rect& flow) {
                          textRow(ui, flow, whatNext(career, result), {.align = Align::Centre});
                        }}}};
  if (drawSceneFooter(mode, ui, drawTableau(ui, body, tableau, mode.shownAt()), drawTournamentDetails))
    advance(mode);
}

}  // namespace

Screen tournamentSummaryScreen() { return drawTournamentSummary; }

}  // namespace srps::web::classic
