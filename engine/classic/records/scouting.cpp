#include "classic/records/scouting.h"

#include <ranges>

#include "classic/records/sightings.h"

namespace srps {

ScoutPage scoutPage(const Content& content, const Stats& stats, CompetitorId rival) {
  ScoutPage page;
  page.rival = rival;
  for (const MatchRecord& match : stats.matches) {
    if (match.opponent != rival) continue;
    const MatchLog seen = visibleIn(match.events);
    ++(match.won ? page.won : page.lost);
    page.throws.add(roundsOf(seen, rivalSeat));
    page.meetings.push_back(roundsOf(seen, playerSeat));
    for (const EffectId skill : skillsWitnessed(content, seen)) page.skills.add(skill);
    int round = 0;
    for (const MatchEvent& event : seen) {
      if (const auto* began = event.as<RoundBegan>()) round = began->round;
      if (const auto* read = event.as<StrategyRead>())
        page.reads.push_back({match.season, round, read->strategy, read->confidence.value});
    }
  }
  return page;
}

std::vector<ScoutPage> scoutingBook(const Content& content, const Stats& stats) {
  std::vector<ScoutPage> book;
  int marked = 0;
  for (const MatchRecord& match : std::views::reverse(stats.matches)) {
    if (std::ranges::find(book, match.opponent, &ScoutPage::rival) != book.end()) continue;
    ScoutPage page = scoutPage(content, stats, match.opponent);
    const auto place = page.isMarked() ? book.begin() + marked++ : book.end();
    book.insert(place, std::move(page));
  }
  return book;
}

}  // namespace srps
