#include "classic/career/goals.h"

#include "classic/career/nemesis.h"
#include "classic/content/labels.h"
#include "classic/kit/items.h"
#include "classic/match/hooks.h"
#include "classic/match/story.h"

namespace srps {
namespace {

int timesWorked(const Content& content, const MatchRecord& match, Role role) {
  return countIf(match.events, [&](const MatchEvent& event) {
    const auto* fired = event.as<EffectFired>();
    return fired != nullptr && fired->seat == playerSeat && fired->result == Result::Worked && event.cause &&
           content[*event.cause].hooks->role == role;
  });
}

int itemsUsedIn(const Content& content, const MatchRecord& match) {
  return countIf(match.events, [&](const MatchEvent& event) {
    const auto* use = event.as<EffectUsed>();
    return use != nullptr && use->seat == playerSeat && !content[use->effect].isSkill();
  });
}

bool hadBeatenThePlayer(const Stats& stats, const MatchRecord& match) {
  return std::ranges::any_of(std::span(stats.matches.data(), &match), [&](const MatchRecord& earlier) {
    return earlier.opponent == match.opponent && !earlier.won;
  });
}

/// Of a match that was won.
bool isSuchAWin(const Content& content, const Career& career, const MatchRecord& match, Feat feat) {
  const auto story = [&] {
    return storyOf(match.events, formatOf(content.match, match.playersLeft)).value_or(MatchStory());
  };
  switch (feat) {
    case Feat::Sweeps: return story().isSweep();
    case Feat::Comebacks: return leadOf(story().lowPoint, playerSeat) < 0;
    case Feat::WinsWithoutItems: return itemsUsedIn(content, match) == 0;
    case Feat::WinsWithEveryThrow: {
      ThrowStats throws;
      throws.add(roundsOf(match.events, playerSeat));
      return !contains(throws.won.values, 0);
    }
    case Feat::WinsOverHigherRated: return match.opponentElo > match.elo.before;
    case Feat::Revenges: return hadBeatenThePlayer(career.stats, match);
    case Feat::ChampionsBeaten: return content.roster[rosterIndex(match.opponent)].champion.has_value();
    case Feat::NemesisBeaten: return isNemesis(career.world, match.opponent);
    default: return true;
  }
}

int featsIn(const Content& content, const Career& career, const MatchRecord& match, const SeasonGoal& goal) {
  const Feat feat = content.goals[goal.goal].feat;
  const bool isHighFinal = match.playersLeft == 2 && match.tier >= goal.tier;
  switch (feat) {
    case Feat::Finals: return isHighFinal ? 1 : 0;
    case Feat::Titles: return isHighFinal && match.won ? 1 : 0;
    case Feat::GamblesWon: return timesWorked(content, match, Role::Gambles);
    case Feat::TiesTurned: return timesWorked(content, match, Role::BreaksTies);
    case Feat::ItemsUsed: return itemsUsedIn(content, match);
    default: return match.won && isSuchAWin(content, career, match, feat) ? 1 : 0;
  }
}

bool isWithinReach(const Content& content, const Career& career, Feat feat) {
  const auto owns = [&](Role role) {
    return !(career.progress.kit.skills & content.index.inRole[role]).empty();
  };
  switch (feat) {
    case Feat::GamblesWon: return owns(Role::Gambles);
    case Feat::TiesTurned: return owns(Role::BreaksTies);
    case Feat::ChampionsBeaten: return !content.champions.empty();
    case Feat::NemesisBeaten: return career.world.nemesis.has_value();
    case Feat::Revenges: return career.stats.career.matchesLost >= 3;
    case Feat::WinsOverHigherRated: return career.progress.rank > 20;
    case Feat::Sweeps:
    case Feat::Comebacks:
    case Feat::WinsWithEveryThrow: return content.match.winsNeeded >= 3;
    default: return true;
  }
}

}  // namespace

const SeasonGoal* goalOf(const Honours& honours, int season) {
  const auto found = std::ranges::find(honours.goals, season, &SeasonGoal::season);
  return found != honours.goals.end() ? &*found : nullptr;
}

int progressTowards(const Content& content, const Career& career, const SeasonGoal& goal) {
  int feats = 0;
  for (const MatchRecord& match : career.stats.matches) {
    if (match.season == goal.season) feats += featsIn(content, career, match, goal);
  }
  return std::min(feats, content.goals[goal.goal].count);
}

Message describe(const Content& content, const SeasonGoal& goal) {
  const Goal& asked = content.goals[goal.goal];
  return asked.text.with(
      {{"count", asked.count}, {"tournament", shortNameOf(content.tournament(goal.tier))}});
}

void renewGoal(const Content& content, Career& career) {
  Honours& honours = career.honours;
  Kit& kit = career.progress.kit;
  Dice& dice = career.world.dropStream;
  if (const SeasonGoal* last = goalOf(honours, career.progress.season - 1); last != nullptr && last->isMet)
    addToLoadout({content, kit.skills, SeatKind::Player}, content.goals[last->goal].reward, kit.items, dice);

  const int tier = honours.tournaments.empty() ? 1 : honours.tournaments.back().tier;
  const auto timesSet = [&](int goal) { return std::ranges::count(honours.goals, goal, &SeasonGoal::goal); };
  std::vector<int> suited;
  for (int index = 0; index < sizeOf(content.goals); ++index) {
    const Goal& goal = content.goals[index];
    if (tier < goal.fromTier || tier > goal.toTier || !isWithinReach(content, career, goal.feat)) continue;
    if (!suited.empty() && timesSet(index) < timesSet(suited.front())) suited.clear();
    if (suited.empty() || timesSet(index) == timesSet(suited.front())) suited.push_back(index);
  }
  if (!suited.empty()) honours.goals.push_back({career.progress.season, dice.pickFrom(suited), tier});
}

void settleGoal(const Content& content, Career& career) {
  if (goalOf(career.honours, career.progress.season) == nullptr) return;
  SeasonGoal& goal = career.honours.goals.back();
  goal.isMet = progressTowards(content, career, goal) == content.goals[goal.goal].count;
}

}  // namespace srps
