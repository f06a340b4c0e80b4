#include "classic/screens/career.h"
#include "classic/screens/common/backup.h"
#include "classic/screens/common/details.h"
#include "classic/screens/common/ring.h"
#include "classic/screens/common/statistics.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/common/words.h"
#include "classic/screens/records/achievements.h"
#include "classic/screens/season/goal_card.h"
#include "classic/screens/season/screens.h"
#include "classic/screens/season/tournament_card.h"

namespace srps::web::classic {
namespace {

/// The player behind the season's trophies, which drop onto the table one by one.
void drawSeasonScene(Ui& ui, Rect area, const CareerView& career, double shownAt) {
  constexpr int dropTime = 300;
  std::vector<TournamentResult> results = career.resultsOf(career.progress().season);
  const Ring ring(area, area, 18);
  drawRingside(ui, ring, results.back().tier, Crowd::Absent);
  dim(ui.paint(), ring.venue, 70);
  Face face = career.honours().seasons.back().elo.change() > 0 ? Face::Gloat : Face::Lean;
  if (results.back().place == 1) face = Face::Cheer;
  drawBust(ui, ring.soloist(career.persona(playerId).portrait, face));
  std::erase_if(results, [](const TournamentResult& result) { return !result.isFinalist(); });
  const Rect row = Rect(ring.venue).cutBottom(trophySize.y - 2).atMostWide(sizeOf(results) * 38);
  for (int index = 0; index < sizeOf(results); ++index) {
    const int fallen = ui.clock().elapsed(shownAt + ui.clock().duration((index + 1) * dropTime), dropTime);
    const int height = ring.venue.h - ring.venue.h * fallen * fallen / (dropTime * dropTime);
    drawTrophy(ui, row.column(index, sizeOf(results)).moved(0, -height), results[index].tier,
               results[index].place);
  }
  drawTable(ui, ring.table, career.persona(playerId).name);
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

void drawSeason(Ui& ui, Rect& flow, const CareerView& career) {
  const SeasonResult& season = career.honours().seasons.back();
  headingRow(ui, flow, tr("Your season"));
  factRow(ui, flow, tr("Tournaments entered"), concat(career.resultsOf(career.progress().season).size()));
  factRow(ui, flow, tr("Won-lost"), recordLine(career.seasonTally()));
  factRow(ui, flow, tr("World rank"),
          tr("{count} of {total}", {{"count", season.rank}, {"total", career.competitors()}}));
}

void drawSeasonDetails(Classic& mode, Ui& ui, Rect body) {
  const CareerView career = mode.career();
  drawCards(
      ui, "cards", body,
      {{[&](Rect& flow) { drawSeason(ui, flow, career); }, Trim::Gold},
       newsCard(ui, mode.chronicle(), career.progress().season),
       tournamentCard(ui, career),
       throwMixCard(ui, career.persona(playerId).portrait, tr("Season throws"), career.seasonTally().throws),
       careerTotalsCard(ui, career)});
}

void drawSeasonSummary(Classic& mode, Ui& ui) {
  ui.nameScreen("season-summary");
  const CareerView career = mode.career();
  const SeasonResult& season = career.honours().seasons.back();
  const Rect body = scenePage(mode, ui, tr("Season {season} review", {{"season", career.progress().season}}));
  ui.speaker().setMusic("menus");
  if (!season.milestones.empty()) ui.speaker().playOnce("summary", "milestone");

  Tableau tableau{[&](Rect area) { drawSeasonScene(ui, area, career, mode.shownAt()); },
                  {Headline{tr("Best run"), finishName(career, career.honours().tournaments.back())},
                   {tr("Your Elo"), eloLine(season.elo), colourOfChange(season.elo.change())},
                   {tr("Hall of Fame race"), tr(ordinal(season.hallRank))}}};
  if (season.consolationPoints > 0)
    tableau.notes.push_back({[&](Rect& flow) {
      jessieRow(ui, flow, Expression::Determined,
                tr("Off-season training: +{count, plural, one {# skill point} other {# skill points}}.",
                   {{"count", season.consolationPoints}}));
    }});
  if (!season.milestones.empty())
    tableau.notes.push_back({[&](Rect& flow) { drawMilestones(ui, flow, career, season.milestones); }});
  addGoalCard(mode, ui, tableau.notes);
  if (const std::optional<CompetitorId> nemesis = career.nemesis(); nemesis && career.progress().season == 1)
    tableau.notes.push_back(
        {[&, nemesis](Rect& flow) {
           personRow(ui, flow, career.persona(*nemesis), {tr("Your nemesis")}, Side::Rival, Mood::Upset);
           textRow(ui, flow, tr("They will rise as you do, and wait for you in finals."), {Font::Small});
         },
         Trim::Alert});
  addJustEarnedCard(mode, ui, tableau.notes);
  tableau.notes.push_back(backupCard(mode, ui));
  if (drawSceneFooter(mode, ui, drawTableau(ui, body, tableau, mode.shownAt()), drawSeasonDetails))
    advance(mode);
}

}  // namespace

Screen seasonSummaryScreen() { return drawSeasonSummary; }

}  // namespace srps::web::classic
