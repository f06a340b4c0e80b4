#include "classic/career/nemesis.h"

namespace srps {
namespace {

std::optional<CompetitorId> hardestLocal(const Content& content, const Stats& stats) {
  const MatchRecord* hardest = nullptr;
  for (const MatchRecord& match : stats.matches) {
    const auto place = static_cast<int>(rosterIndex(match.opponent));
    if (std::ranges::find(content.nemesisLines, place, &NemesisLines::rival) == content.nemesisLines.end())
      continue;
    if (hardest == nullptr || leadOf(match.score, playerSeat) <= leadOf(hardest->score, playerSeat))
      hardest = &match;
  }
  return hardest != nullptr ? std::optional(hardest->opponent) : std::nullopt;
}

}  // namespace

Rival rivalNow(const Content& content, const World& world, CompetitorId id) {
  Rival rival = content.roster[rosterIndex(id)];
  if (!isNemesis(world, id)) return rival;
  rival.level = world.nemesis->level;
  if (isShrewd(content, world, id) && !rival.playbook.secondary && rival.playbook.primary != Strategy::Random)
    rival.playbook.secondary = warySwitch;
  return rival;
}

bool isShrewd(const Content& content, const World& world, CompetitorId id) {
  return content.roster[rosterIndex(id)].champion ||
         (isNemesis(world, id) && world.nemesis->level >= content.nemesis.waryLevel);
}

void raiseNemesis(const Content& content, Career& career) {
  World& world = career.world;
  if (content.nemesis.isOn && career.progress.season == 1) {
    if (const std::optional<CompetitorId> local = hardestLocal(content, career.stats))
      world.nemesis = {*local, content.roster[rosterIndex(*local)].level};
  }
  if (!world.nemesis) return;
  const int reached = std::min(career.honours.tournaments.back().tier, content.topTier() - 1);
  world.nemesis->level = std::max(world.nemesis->level, reached);
  RivalState& rival = world.rivals[rosterIndex(world.nemesis->rival)];

  rival.points = std::max(rival.points, career.progress.points / 2);
}

void keepApart(const World& world, Bracket& unplayed) {
  std::vector<CompetitorId>& seeds = unplayed.seeds;
  if (!world.nemesis || !contains(seeds, playerId) || !contains(seeds, world.nemesis->rival)) return;
  const int semifinal = unplayed.rounds() - 2;
  if (unplayed.pathIndex(playerId, semifinal) != unplayed.pathIndex(world.nemesis->rival, semifinal)) return;
  // Seeds 1 and 2 are in different halves, and so are 3 and 4, and each such pair after them.
  const int seed = unplayed.seedOf(world.nemesis->rival) - 1;
  std::swap(seeds[seed], seeds[seed % 2 == 0 ? seed + 1 : seed - 1]);
}

}  // namespace srps
