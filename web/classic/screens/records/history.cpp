#include "app/saves/exports.h"
#include "classic/records/markdown.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/links.h"
#include "classic/screens/common/statistics.h"
#include "classic/screens/common/words.h"
#include "classic/screens/records/chart.h"
#include "classic/screens/records/screens.h"
#include "platform/bridge.h"

namespace srps::web::classic {
namespace {

void drawCharts(Ui& ui, Rect& flow, const CareerView& career, int season) {
  if (career.honours().seasons.empty()) {
    textRow(ui, flow, tr("Your Elo and rank are charted here as each season ends."), {.colour = ink::quiet});
    return;
  }
  drawChart(ui, flow.cutTop(40, 2), eloChart(career, season));
  drawChart(ui, flow.cutTop(40, 2), rankChart(career, season));
}

void drawMatches(Classic& mode, Ui& ui, Rect& flow, int season) {
  headingRow(ui, flow, tr("Replays"));
  const std::vector<PastMatch> matches = mode.chronicle().matchesOf(season);
  if (matches.empty()) textRow(ui, flow, tr("No match has been finished yet."), {.colour = ink::quiet});
  for (const PastMatch& match : matches) {
    const Persona rival = mode.career().persona(match.opponent);
    if (listRow(ui, flow,
                {.spec = {.id = concat("replay-", match.index), .label = rival.name},
                 .detail = concat(tr(match.title), ", ", finalScoreLine(match.score, match.format)),
                 .portrait = rival.portrait,
                 .mark = match.won ? "icon/check" : "icon/cross"}))
      mode.visit(replayScreen(mode, match.index));
  }
}

void drawSeasonPicker(Ui& ui, Rect row, int& season, int latest) {
  if (iconButton(ui, row.cutLeft(ui.tap()),
                 {.id = "earlier",
                  .label = tr("Earlier season"),
                  .whyDisabled = season > 1 ? "" : tr("This is the first."),
                  .repeats = true},
                 "icon/left"))
    --season;
  if (iconButton(ui, row.cutRight(ui.tap()),
                 {.id = "later",
                  .label = tr("Later season"),
                  .whyDisabled = season < latest ? "" : tr("This is the latest."),
                  .repeats = true},
                 "icon/right"))
    ++season;
  label(ui, row, seasonName(season), {Font::Heading, ink::gold, Align::Centre});
}

void drawExports(Classic& mode, Ui& ui, Rect row) {
  if (plainButton(ui, row.column(0, 2, 3), {.id = "export-markdown", .label = tr("Save as text")}))
    bridge::offerFile(
        fileNameFor(trIn("file name", "{name} career", {{"name", mode.career().persona(playerId).name}}),
                    "md"),
        careerAsMarkdown(language(), mode.chronicle()));
  if (plainButton(ui, row.column(1, 2, 3), {.id = "career-card", .label = tr("Career card")}))
    mode.visit(careerCardScreen());
}

}  // namespace

Screen historyScreen(const Classic& opener) {
  return [season = opener.career().progress().season](Classic& mode, Ui& ui) mutable {
    ui.nameScreen("history");
    const CareerView career = mode.career();
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(mode, ui, tr("History"));
    Rect top = body.cutTop(ui.tap(), 2).atMostWide(ui.isPortrait() ? 240 : 380);
    drawExports(
        mode, ui,
        ui.isPortrait() ? body.cutBottom(ui.tap(), 3).atMostWide(240) : top.cutRight(top.w / 2 + 10, 10));
    drawSeasonPicker(ui, top, season, career.progress().season);
    std::vector<Card> cards{{[&](Rect& flow) { drawCharts(ui, flow, career, season); }, Trim::Gold}};
    if (season <= sizeOf(career.honours().seasons)) cards.push_back(newsCard(ui, mode.chronicle(), season));
    cards.push_back({[&](Rect& flow) { drawMatches(mode, ui, flow, season); }});
    drawCards(ui, concat("season-", season), body, cards);
  };
}

}  // namespace srps::web::classic
