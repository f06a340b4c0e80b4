#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/statistics.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/common/words.h"
#include "classic/screens/records/screens.h"

namespace srps::web::classic {
namespace {

void drawIdentity(Ui& ui, Rect& flow, const CareerView& career) {
  personRow(ui, flow, career.persona(playerId),
            {tr("Season {season} of {seasons}",
                {{"season", career.progress().season}, {"seasons", career.seasons()}}),
             tr("Elo {elo}", {{"elo", career.elo(playerId)}}),
             tr("World rank {rank} of {players}",
                {{"rank", career.rank(playerId)}, {"players", career.competitors()}})});
}

void seasonRow(Ui& ui, Rect row, const std::array<std::string, 4>& cells, Colour colour) {
  const Rect rank = row.cutRight(std::max(textWidth(ui, Font::Small, tr("Rank")), 22), 3);
  const Rect elo = row.cutRight(24);
  label(ui, row.cutLeft(14), cells[0], {Font::Small, ink::quiet});
  label(ui, row, cells[1], {Font::Small, colour});
  label(ui, elo, cells[2], {Font::Small, colour, Align::Right});
  label(ui, rank, cells[3], {Font::Small, colour, Align::Right});
}

void drawSeasons(Ui& ui, Rect& flow, const CareerView& career) {
  headingRow(ui, flow, tr("Seasons"));
  if (career.honours().seasons.empty()) {
    textRow(ui, flow, tr("Your first season is not over yet."));
    return;
  }
  seasonRow(ui, flow.cutTop(11), {"", tr("Best run"), tr("Elo"), tr("Rank")}, ink::quiet);
  int number = 0;
  for (const SeasonResult& season : career.honours().seasons) {
    const TournamentResult best = career.resultsOf(++number).back();
    seasonRow(ui, flow.cutTop(11),
              {concat(number), finishName(career, best), concat(season.elo.after), concat(season.rank)},
              best.place == 1 ? ink::gold : ink::plain);
  }
}

void drawHabits(Ui& ui, Rect& flow, const HabitReport& report) {
  constexpr std::size_t mostTold = 3;
  Rect row = flow.cutTop(portraitSize, 3);
  const bool isReadable = report.readability == Readability::Readable;
  framedSprite(ui.paint(), row.cutLeft(portraitSize, 5), isReadable ? "jessie/whisper" : "jessie/default",
               shades::cyan);
  label(ui, row.cutTop(13), tr("Jessie's notes"), {.colour = ink::gold});
  if (report.readability == Readability::TooFewThrows)
    paragraph(ui, row, tr("Play some more, and I'll tell you your habits."));
  if (report.readability == Readability::Unreadable)
    paragraph(ui, row, tr("I've looked hard, and you're unreadable. Keep it up."));
  if (isReadable) paragraph(ui, row, tr("If I can see this, so can the best of them."));
  for (const Habit& habit : std::span(report.habits).first(std::min(report.habits.size(), mostTold)))
    iconRow(ui, flow, "icon/point", tr(describe(habit)), colour::cyan3);
}

void drawCareer(Classic& mode, Ui& ui, const HabitReport& habits) {
  ui.nameScreen("career");
  const CareerView career = mode.career();
  drawMenuBackdrop(ui);
  Rect body = pageWithBack(mode, ui, tr("Career"));
  if (button(ui, footerOf(ui, body), {.id = "history", .label = tr("History and replays")}))
    mode.visit(historyScreen(mode));
  drawCards(
      ui, "career", body,
      {{[&](Rect& flow) {
          drawIdentity(ui, flow, career);
          factRow(ui, flow, tr("Rules"), tr(rulesOf(mode.chronicle())));
        },
        Trim::Gold},
       {[&](Rect& flow) { drawHabits(ui, flow, habits); }},
       careerTotalsCard(ui, career),
       {[&](Rect& flow) { drawSeasons(ui, flow, career); }},
       throwMixCard(ui, career.persona(playerId).portrait, tr("Season throws"), career.seasonTally().throws),
       throwMixCard(ui, career.persona(playerId).portrait, tr("Career throws"), career.careerTally().throws),
       trophyCaseCard(ui, career),
       plaqueCard(ui, career)});
}

}  // namespace

Screen careerScreen(const Classic& opener) {
  return [habits = opener.career().habits()](Classic& mode, Ui& ui) { drawCareer(mode, ui, habits); };
}

}  // namespace srps::web::classic
