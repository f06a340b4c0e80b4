#include "classic/records/chronicle.h"

#include "classic/records/sightings.h"
#include "core/text.h"

namespace srps {

PastMatch Chronicle::match(int index) const {
  const MatchRecord& record = career_.stats.matches[index];
  return {index,
          record.season,
          concat(content_.tournament(record.tier).name, " ", roundName(record.playersLeft)),
          record.tier,
          record.playersLeft,
          record.opponent,
          record.won,
          record.score};
}

std::vector<PastMatch> Chronicle::matchesOf(int season) const {
  std::vector<PastMatch> matches;
  for (int index = 0; index < matchCount(); ++index) {
    if (career_.stats.matches[index].season == season) matches.push_back(match(index));
  }
  return matches;
}

std::vector<std::string> Chronicle::newsOf(int season) const {
  const std::span<const SeasonResult> soFar = std::span(career_.honours.seasons).first(season);
  const SeasonResult& result = soFar.back();
  const auto who = [&](CompetitorId id) { return view().persona(id).name; };
  const CompetitorId champion = result.champions.back();
  const int titles =
      countIf(soFar, [&](const SeasonResult& each) { return each.champions.back() == champion; });
  std::vector<std::string> news{
      concat(who(champion), " is ", content_.tournaments.back().name, " Champion",
             titles > 1 ? concat(", and now has ", titles, " titles.") : " for the first time.")};
  if (result.upset) {
    news.push_back(concat("Upset of the season: ", who(result.upset->winner), " beats ",
                          who(result.upset->loser), " from ", result.upset->gap, " Elo below."));
  }
  for (const Climb& climb : result.climbs)
    news.push_back(
        concat(who(climb.rival), " climbs ", climb.elo.change(), " Elo, to ", climb.elo.after, "."));
  return news;
}

std::optional<Tree> Chronicle::hiddenTree() const {
  const std::vector<Tree>& chosen = career_.identity.trees;
  if (chosen.size() < 2) return std::nullopt;
  constexpr auto trees = every<Tree>();
  const Tree third = *std::ranges::find_if(trees, [&](Tree tree) { return !contains(chosen, tree); });
  const auto showsIt = [&](const MatchLog& log) {
    return std::ranges::any_of(skillsWitnessed(content_, log),
                               [&](EffectId skill) { return content_[skill].tree == third; });
  };
  if (std::ranges::any_of(career_.stats.matches, showsIt, &MatchRecord::events)) return std::nullopt;
  if (career_.tournament && career_.tournament->match && showsIt(career_.tournament->match->log))
    return std::nullopt;
  return third;
}

}  // namespace srps
