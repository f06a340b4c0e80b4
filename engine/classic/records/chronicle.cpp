#include "classic/records/chronicle.h"

#include "classic/content/labels.h"
#include "classic/records/saga.h"
#include "classic/records/sightings.h"

namespace srps {

PastMatch Chronicle::match(int index) const {
  const MatchRecord& record = career_.stats.matches[index];
  return {index,       record.season,      roundName(content_.tournament(record.tier), record.playersLeft),
          record.tier, record.playersLeft, record.opponent,
          record.won,  record.score,       view().format(record.playersLeft)};
}

std::vector<PastMatch> Chronicle::matchesOf(int season) const {
  std::vector<PastMatch> matches;
  for (int index = 0; index < matchCount(); ++index) {
    if (career_.stats.matches[index].season == season) matches.push_back(match(index));
  }
  return matches;
}

Persona Chronicle::opponent() const {
  const bool isOver = career_.progress.phase == CareerPhase::MatchResult;
  return personaAfter(content_, career_, view().opponent(), matchCount() - (isOver ? 1 : 0),
                      career_.tournament->match->state.format.playersLeft == 2);
}

std::vector<Message> Chronicle::newsOf(int season) const {
  const std::span<const SeasonResult> soFar = std::span(career_.honours.seasons).first(season);
  const SeasonResult& result = soFar.back();
  const auto who = [&](CompetitorId id) { return view().persona(id).name; };
  const CompetitorId champion = result.champions.back();
  const int titles =
      countIf(soFar, [&](const SeasonResult& each) { return each.champions.back() == champion; });
  std::vector<Message> news{
      msg("{titles, plural, =1 {{name} is {tournament} Champion for the first time.} other {{name} is "
          "{tournament} Champion, and now has # titles.}}",
          {{"name", who(champion)},
           {"tournament", shortNameOf(content_.tournaments.back())},
           {"titles", titles}})};
  if (const auto& upset = result.upset) {
    news.push_back(msg("Upset of the season: {winner} beats {loser} from {gap} Elo below.",
                       {{"winner", who(upset->winner)}, {"loser", who(upset->loser)}, {"gap", upset->gap}}));
  }
  for (const Climb& climb : result.climbs) {
    news.push_back(msg("{name} climbs {gain} Elo, to {elo}.",
                       {{"name", who(climb.rival)}, {"gain", climb.elo.change()}, {"elo", climb.elo.after}}));
  }
  for (Message& line : gossipOf(content_, career_, season)) news.push_back(std::move(line));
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
