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
  label(ui, words, concat(tr(throwName(sign)), " ×", throws.thrown[sign]));
  if (wins)
    label(ui, winsPlace, tr("wins {percent}%", {{"percent", *wins}}),
          {.colour = ink::quiet, .align = Align::Right});
  row.h = 8;
  const auto used = [](int percent) { return tr("used {percent}%", {{"percent", percent}}); };
  label(ui, row.cutRight(textWidth(ui, Font::Small, used(100)), 2), used(share),
        {Font::Small, ink::plain, Align::Right});
  gauge(ui.paint(), row, share, shades::gold);
}

}  // namespace

Card throwMixCard(Ui& ui, std::string portrait, std::string title, const ThrowStats& throws) {
  return {[&, portrait = std::move(portrait), title = std::move(title)](Rect& flow) {
    headingRow(ui, flow, title);

    for (const Throw sign : every<Throw>())
      throwRow(ui, flow.cutTop(24, 1), symbolOf(ui, portrait, sign), throws, sign);
    if (const std::optional<Throw> favourite = throws.favourite())
      factRow(ui, flow, tr("Favourite"), tr(throwName(*favourite)));
    if (throws.streak > 1)
      factRow(ui, flow, tr("Latest run"), concat(tr(throwName(throws.streakThrow)), " ×", throws.streak));
  }};
}

Card careerTotalsCard(Ui& ui, const CareerView& career) {
  return {[&](Rect& flow) {
    int titles = 0;
    for (int tier = 1; tier <= career.topTier(); ++tier) titles += career.timesPlaced(tier, 1);
    headingRow(ui, flow, tr("Career"));
    factRow(ui, flow, tr("Seasons played"), concat(career.honours().seasons.size()));
    factRow(ui, flow, tr("Matches"), concat(career.careerTally().matches()));
    factRow(ui, flow, tr("Won-lost"), recordLine(career.careerTally()));
    factRow(ui, flow, tr("Tournaments won"), concat(titles));
    factRow(ui, flow, tr("World titles"), concat(career.timesPlaced(career.topTier(), 1)));
    factRow(ui, flow, tr("Longest season"),
            tr("{count, plural, one {# match} other {# matches}}", {{"count", career.longestSeason()}}));
    factRow(ui, flow, tr("Best Elo"), concat(career.peakElo()));
    factRow(ui, flow, tr("Skill points earned"), concat(career.progress().points));
  }};
}

Card newsCard(Ui& ui, const Chronicle& chronicle, int season) {
  return {[&ui, chronicle, season](Rect& flow) {
    const CareerView career = chronicle.view();
    headingRow(ui, flow, tr("World news"));
    for (const Message& line : chronicle.newsOf(season)) iconRow(ui, flow, "icon/globe", tr(line));
    flow.cutTop(4);
    headingRow(ui, flow, tr("Champions"));
    int tier = 0;
    for (const CompetitorId champion : career.honours().seasons[season - 1].champions) {
      factRow(ui, flow, tr(shortNameOf(career.tournamentRules(++tier))), career.persona(champion).name,
              champion == playerId ? ink::gold : ink::plain);
    }
  }};
}

std::string recordLine(const Tally& tally) {
  const std::optional<int> percent = tally.winPercent();
  return concat(tally.matchesWon, "-", tally.matchesLost,
                percent ? concat(" (", tr(percentage(*percent)), ")") : "");
}

}  // namespace srps::web::classic
