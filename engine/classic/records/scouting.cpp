#include "classic/records/scouting.h"

#include <ranges>

#include "classic/records/sightings.h"

namespace srps {
namespace {

void addMeeting(ScoutPage& page, const MatchLog& seen, bool won) {
  ++(won ? page.won : page.lost);
  page.throws.add(roundsOf(seen, rivalSeat));
  page.meetings.push_back(roundsOf(seen, playerSeat));
}

void addReads(ScoutPage& page, const MatchRecord& match) {
  int round = 0;
  for (std::size_t index = 0; index < match.events.size(); ++index) {
    const MatchEvent& event = match.events[index];
    if (const auto* began = event.as<RoundBegan>()) round = began->round;
    const auto* read = event.as<StrategyRead>();
    if (read != nullptr && event.isVisibleTo(playerSeat) && !isFalseRead(match.events, index))
      page.reads.push_back({match.season, round, read->strategy, read->confidence.value});
  }
}

}  // namespace

ScoutPage scoutPage(const Content& content, const Stats& stats, CompetitorId rival) {
  ScoutPage page;
  page.rival = rival;
  if (stats.sparring && stats.sparring->opponent == rival)
    addMeeting(page, stats.sparring->events, leadOf(scoreOf(stats.sparring->events), playerSeat) > 0);
  int firstSeason = 0;
  for (const MatchRecord& match : stats.matches) {
    if (match.opponent != rival) continue;
    if (firstSeason == 0) firstSeason = match.season;
    const MatchLog seen = visibleIn(match.events);
    addMeeting(page, seen, match.won);
    if (!match.won) ++page.knockouts;
    for (const EffectId skill : skillsWitnessed(content, seen)) {
      if (match.season > firstSeason && !page.skills.has(skill))
        page.additions.push_back({skill, match.season});
      page.skills.add(skill);
    }
    addReads(page, match);
  }
  return page;
}

std::vector<ScoutPage> scoutingBook(const Content& content, const Stats& stats) {
  std::vector<ScoutPage> book;
  int marked = 0;
  const auto add = [&](CompetitorId rival) {
    if (std::ranges::find(book, rival, &ScoutPage::rival) != book.end()) return;
    ScoutPage page = scoutPage(content, stats, rival);
    const auto place = page.isMarked() ? book.begin() + marked++ : book.end();
    book.insert(place, std::move(page));
  };
  for (const MatchRecord& match : std::views::reverse(stats.matches)) add(match.opponent);
  if (stats.sparring) add(stats.sparring->opponent);
  return book;
}

}  // namespace srps
