#include "classic/screens/common/statistics.h"

#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"

namespace srps::web::classic {
namespace {

void throwRow(Ui& ui, Rect row, const std::string& symbol, const ThrowStats& throws, Throw sign) {
  const int share = throws.sharePercents()[sign];
  const std::optional<int> wins = throws.winPercent(sign);
  ui.paint().sprite(symbol, row.cutLeft(24, 4));
  Rect words = row.cutTop(13, 1);
  const Rect winsPlace = words.cutRight(54);
  label(ui, words, concat(throwName(sign), " ×", throws.thrown[sign]));
  if (wins) label(ui, winsPlace, concat("wins ", *wins, "%"), {.colour = ink::quiet, .align = Align::Right});
  row.h = 8;
  label(ui, row.cutRight(46, 2), concat("used ", share, "%"), {Font::Small, ink::plain, Align::Right});
  gauge(ui.paint(), row, share, shades::gold);
}

}  // namespace

Card throwMixCard(Ui& ui, std::string portrait, std::string title, const ThrowStats& throws) {
  return {[&, portrait = std::move(portrait), title = std::move(title)](Rect& flow) {
    headingRow(ui, flow, title);

    for (const Throw sign : every<Throw>())
      throwRow(ui, flow.cutTop(24, 1), symbolOf(ui, portrait, sign), throws, sign);
    if (const std::optional<Throw> favourite = throws.favourite())
      factRow(ui, flow, "Favourite", throwName(*favourite));
    if (throws.streak > 1)
      factRow(ui, flow, "Latest run", concat(throwName(throws.streakThrow), " ×", throws.streak));
  }};
}

Card careerTotalsCard(Ui& ui, const CareerView& career) {
  return {[&](Rect& flow) {
    int titles = 0;
    for (int tier = 1; tier <= career.topTier(); ++tier) titles += career.timesPlaced(tier, 1);
    headingRow(ui, flow, "Career");
    factRow(ui, flow, "Seasons played", concat(career.honours().seasons.size()));
    factRow(ui, flow, "Matches", concat(career.careerTally().matches()));
    factRow(ui, flow, "Won-lost", recordLine(career.careerTally()));
    factRow(ui, flow, "Tournaments won", concat(titles));
    factRow(ui, flow, "World titles", concat(career.timesPlaced(career.topTier(), 1)));
    factRow(ui, flow, "Longest season", counted(career.longestSeason(), "match"));
    factRow(ui, flow, "Best Elo", concat(career.peakElo()));
    factRow(ui, flow, "Skill points earned", concat(career.progress().points));
  }};
}

void throwRows(Ui& ui, Rect& flow, std::span<const RoundSummary> rounds) {
  constexpr int cellSize = 11;
  for (const Seat seat : {rivalSeat, playerSeat}) {
    Rect row = flow.cutTop(cellSize);
    label(ui, row.cutLeft(30), seat == rivalSeat ? "Them" : "You", {Font::Small, ink::quiet});
    for (const RoundSummary& round : rounds.first(std::min(sizeOf(rounds), row.w / cellSize))) {
      const Rect cell = row.cutLeft(cellSize);
      if (round.outcome == (seat == rivalSeat ? Outcome::Loss : Outcome::Win))
        well(ui.paint(), cell, colour::gold2);
      const std::string initial = throwName(seat == rivalSeat ? round.opposing : round.own).substr(0, 1);
      label(ui, cell, round.forShow ? "?" : initial, {Font::Small, ink::plain, Align::Centre});
    }
  }
}

Card newsCard(Ui& ui, const Chronicle& chronicle, int season) {
  return {[&ui, chronicle, season](Rect& flow) {
    const CareerView career = chronicle.view();
    headingRow(ui, flow, "World news");
    for (const std::string& line : chronicle.newsOf(season)) iconRow(ui, flow, "icon/globe", line);
    flow.cutTop(4);
    headingRow(ui, flow, "Champions");
    int tier = 0;
    for (const CompetitorId champion : career.honours().seasons[season - 1].champions) {
      factRow(ui, flow, career.tournamentRules(++tier).name, career.persona(champion).name,
              champion == playerId ? ink::gold : ink::plain);
    }
  }};
}

std::string recordLine(const Tally& tally) {
  const std::optional<int> percent = tally.winPercent();
  return concat(tally.matchesWon, "-", tally.matchesLost, percent ? concat(" (", *percent, "%)") : "");
}

}  // namespace srps::web::classic
