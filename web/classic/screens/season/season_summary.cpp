#include "classic/screens/career.h"
#include "classic/screens/common/backup.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/statistics.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/common/words.h"
#include "classic/screens/records/achievements.h"
#include "classic/screens/season/screens.h"
#include "classic/screens/season/tournament_card.h"

namespace srps::web::classic {
namespace {

void drawNewTrophies(Ui& ui, Rect& flow, std::vector<TournamentResult> results, double shownAt) {
  constexpr int dropTime = 300;
  std::erase_if(results, [](const TournamentResult& result) { return !result.isFinalist(); });
  if (results.empty()) return;
  const Rect row = flow.cutTop(trophySize.y + 2, 3).atMostWide(sizeOf(results) * 38);
  for (int index = 0; index < sizeOf(results); ++index) {
    const int height =
        row.h * (dropTime - ui.clock().elapsed(shownAt + index * dropTime, dropTime)) / dropTime;
    ui.paint().clipped(row, [&] {
      drawTrophy(ui, row.column(index, sizeOf(results)).moved(0, -height), results[index].tier,
                 results[index].place);
    });
  }
}

/// A leap up the ranking passes several marks at once, and only the highest is told.
void drawMilestones(Ui& ui, Rect& flow, const CareerView& career, const std::vector<int>& reached) {
  for (const int index : reached) {
    const Milestone& milestone = career.milestone(index);
    const auto outdoesIt = [&](int other) {
      const Milestone& mark = career.milestone(other);
      return mark.kind == MilestoneKind::RankReached && mark.kind == milestone.kind &&
             mark.value < milestone.value;
    };
    if (std::ranges::none_of(reached, outdoesIt))
      iconRow(ui, flow, "icon/star", tr(milestone.message), ink::gold);
  }
}

void drawSeason(Ui& ui, Rect& flow, const CareerView& career, double shownAt) {
  const SeasonResult& season = career.honours().seasons.back();
  const std::vector<TournamentResult> results = career.resultsOf(career.progress().season);
  headingRow(ui, flow, tr("Your season"));
  drawNewTrophies(ui, flow, results, shownAt);
  drawMilestones(ui, flow, career, season.milestones);
  factRow(ui, flow, tr("Best run"), finishName(career, results.back()));
  factRow(ui, flow, tr("Tournaments entered"), concat(results.size()));
  factRow(ui, flow, tr("Won-lost"), recordLine(career.seasonTally()));
  factRow(ui, flow, tr("Elo"), eloLine(season.elo), colourOfChange(season.elo.change()));
  factRow(ui, flow, tr("World rank"),
          tr("{count} of {total}", {{"count", season.rank}, {"total", career.competitors()}}));
  factRow(ui, flow, tr("Hall of Fame race"), tr(ordinal(season.hallRank)));
}

void drawConsolation(Ui& ui, Rect& flow, int points) {
  Rect row = flow.cutTop(portraitSize, 1);
  framedSprite(ui.paint(), row.cutLeft(portraitSize, 5), "jessie/determined", shades::cyan);
  label(ui, row.cutTop(13), tr("Coach Jessie"), {.colour = ink::gold});
  paragraph(ui, row,
            tr("Off-season training: +{count, plural, one {# skill point} other {# skill points}}.",
               {{"count", points}}));
}

void drawSeasonSummary(Classic& mode, Ui& ui) {
  ui.nameScreen("season-summary");
  const CareerView career = mode.career();
  drawMenuBackdrop(ui);
  Rect body = pageWithMenu(mode, ui, tr("Season {season} review", {{"season", career.progress().season}}));
  if (continueButton(ui, body)) advance(mode);
  if (!career.honours().seasons.back().milestones.empty()) ui.speaker().playOnce("summary", "milestone");

  std::vector<Card> cards{{[&](Rect& flow) { drawSeason(ui, flow, career, mode.shownAt()); }, Trim::Gold}};
  addJustEarnedCard(mode, ui, cards);
  if (const int points = career.honours().seasons.back().consolationPoints; points > 0) {
    cards.push_back({[&, points](Rect& flow) { drawConsolation(ui, flow, points); }});
  }
  cards.insert(cards.end(), {newsCard(ui, mode.chronicle(), career.progress().season), backupCard(mode, ui),
                             tournamentCard(ui, career),
                             throwMixCard(ui, career.persona(playerId).portrait, tr("Season throws"),
                                          career.seasonTally().throws),
                             careerTotalsCard(ui, career)});
  drawCards(ui, "cards", body, cards);
}

}  // namespace

Screen seasonSummaryScreen() { return drawSeasonSummary; }

}  // namespace srps::web::classic
