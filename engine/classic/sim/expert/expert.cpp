#include "classic/sim/expert/expert.h"

#include "classic/sim/expert/prices.h"
#include "classic/sim/expert/tactics.h"

namespace srps {

SkillSet ExpertPlayer::chooseBuild(std::span<const Tree> trees, SkillSet last, int points, bool mayRespec) {
  return expert::planBuild(content_, trees, mayRespec ? SkillSet() : last, points);
}

MatchAction ExpertPlayer::chooseMove(const MatchView& view) {
  rival_.catchUp(view);
  return expert::Tactics(content_, rival_, view, rival_.assess(view)).choose(dice_.anyThrow());
}

}  // namespace srps
