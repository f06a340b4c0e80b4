#include "classic/career/view.h"

#include "classic/career/milestones.h"
#include "classic/career/season.h"
#include "classic/content/placeholders.h"
#include "classic/kit/build.h"
#include "classic/kit/items.h"
#include "classic/match/futility.h"
#include "classic/match/story.h"
#include "classic/npc/offstage.h"

namespace srps {

Persona CareerView::persona(CompetitorId id) const {
  if (id == playerId) return {career_.identity.name, career_.identity.portrait};
  return content_.roster[rosterIndex(id)].persona;
}

const Champion* CareerView::championRole(CompetitorId id) const {
  const std::optional<int> place = id == playerId ? std::nullopt : content_.roster[rosterIndex(id)].champion;
  return place ? &content_.champions[*place] : nullptr;
}

Phrase CareerView::hallWeighting() const { return seasonWeighting(content_.hallOfFame); }

HabitReport CareerView::habits() const {
  const std::vector<Exchange> history = throwHistoryOf(career_.stats);
  return {readabilityOf(history), habitsIn(history)};
}

std::vector<Tree> CareerView::treesOf(CompetitorId id) const {
  return id == playerId ? career_.identity.trees : srps::treesOf(content_.roster[rosterIndex(id)]);
}

int CareerView::pointsLeft() const {
  return progress().points - srps::costOf(content_, progress().kit.skills);
}

int CareerView::costOf(EffectId skill) const { return priceOf(content_, progress().kit.skills, skill); }

int CareerView::slots() const { return slotsOf(content_, progress().kit.skills); }

Per<Axis, int> CareerView::radar() const { return radarOf(content_, progress().kit.skills); }

std::vector<MatchReport> CareerView::tournamentMatches() const {
  std::vector<MatchReport> reports;
  for (const MatchRecord& match : career_.stats.matches) {
    if (match.season != career_.progress.season || match.tier != tier()) continue;
    reports.push_back({match.playersLeft, match.opponent, match.won, match.score, match.elo, {}});
    reports.back().throws.add(roundsOf(match.events, playerSeat));
  }
  return reports;
}

CompetitorId CareerView::opponent() const {
  if (career_.progress.phase == CareerPhase::MatchResult) return career_.stats.matches.back().opponent;
  return nextOpponent(bracket());
}

MatchView CareerView::match(MatchView spent) const {
  const LiveMatch& live = *career_.tournament->match;
  return viewOf(content_, live.state, live.log, playerSeat, std::move(spent));
}

MatchView CareerView::advisedMatch() const {
  const LiveMatch& live = *career_.tournament->match;
  return advisedViewOf(content_, live.state, live.log, playerSeat);
}

bool CareerView::wasKnockout(int round) const {
  const int playersLeft = bracket().playersLeft(round);
  return std::ranges::any_of(career_.stats.matches, [&](const MatchRecord& match) {
    return match.season == progress().season && match.tier == tier() && match.playersLeft == playersLeft &&
           isKnockout(match.score, format(playersLeft));
  });
}

std::vector<TournamentResult> CareerView::resultsOf(int season) const {
  std::vector<TournamentResult> results = career_.honours.tournaments;
  std::erase_if(results, [season](const TournamentResult& result) { return result.season != season; });
  return results;
}

bool CareerView::advances(const TournamentResult& result) const { return srps::advances(content_, result); }

int CareerView::timesPlaced(int tier, int place) const {
  return srps::timesPlaced(career_.honours, tier, place);
}

int CareerView::longestSeason() const {
  int longest = 0;
  for (int season = 1; season <= career_.progress.season; ++season) {
    const auto isOfSeason = [season](const MatchRecord& match) { return match.season == season; };
    longest = std::max(longest, countIf(career_.stats.matches, isOfSeason));
  }
  return longest;
}

}  // namespace srps
