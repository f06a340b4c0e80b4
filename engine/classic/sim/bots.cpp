#include "classic/sim/bots.h"

#include "classic/sim/casual.h"
#include "classic/sim/expert/expert.h"

namespace srps {
namespace {

Meeting nextMeeting(const CareerView& view) {
  const CompetitorId rival = view.opponent();
  return {rival,
          view.treesOf(rival),
          view.elo(rival),
          view.progress().season,
          view.tier(),
          view.bracket().roundsPlayed() == 0,
          view.progress().kit.skills,
          view.isChampion(rival)};
}

}  // namespace

Content publicRulesOf(const Content& content) {
  Content rules = content;
  rules.roster.clear();
  rules.champions.clear();
  return rules;
}

std::unique_ptr<Player> makePlayer(Bot bot, const Content& rules, std::uint64_t seed) {
  switch (bot) {
    case Bot::Casual: return std::make_unique<CasualPlayer>(rules, seed);
    case Bot::Expert: return std::make_unique<ExpertPlayer>(rules, seed);
    case Bot::Random: break;
  }
  return nullptr;
}

CareerAction CareerBot::chooseAction(const CareerView& view) {
  const CareerPhase phase = view.progress().phase;
  if (phase == CareerPhase::PreSeason && !takesByes_) return Proceed{};
  if (!player_ || phase == CareerPhase::TreeChoice ||
      (phase == CareerPhase::PreSeason && bot_ == Bot::Casual))
    return dice_.pickFrom(view.legalActions());
  if (phase == CareerPhase::Match) {
    match_ = view.match(std::move(match_));
    return player_->chooseMove(match_);
  }
  if (isTraining(phase)) return train(view);
  if (phase == CareerPhase::PreSeason && view.byesEarned() > 0) return TakeBye{view.byesEarned()};
  if (phase == CareerPhase::Bracket) player_->meet(nextMeeting(view));
  if (phase == CareerPhase::MatchResult) player_->review(view.match());
  return Proceed{};
}

TrainingAction CareerBot::train(const CareerView& view) {
  const Progress& progress = view.progress();
  if (!wanted_) {
    wanted_ = player_->chooseBuild(view.treesOf(playerId), progress.lockedIn, progress.points,
                                   progress.phase == CareerPhase::Training);
  }
  const SkillSet missing = *wanted_ - progress.kit.skills;
  if (!missing.empty()) return AddSkill{*missing.begin()};
  wanted_.reset();
  return LockIn{};
}

}  // namespace srps
