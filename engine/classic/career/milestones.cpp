#include "classic/career/milestones.h"

namespace srps {
namespace {

bool holds(const Content& content, const Milestone& milestone, const Honours& honours, int rank) {
  switch (milestone.kind) {
    case MilestoneKind::FirstRanking: return true;
    case MilestoneKind::RankReached: return rank <= milestone.value;
    case MilestoneKind::WorldTitles: return timesPlaced(honours, content.topTier(), 1) >= milestone.value;
    case MilestoneKind::PersonalBest:
      return !honours.seasons.empty() &&
             std::ranges::all_of(honours.seasons,
                                 [rank](const SeasonResult& past) { return rank < past.rank; });
  }
  return false;
}

}  // namespace

std::vector<int> milestonesReached(const Content& content, const Honours& honours, int rank) {
  std::vector<int> reached;
  for (int index = 0; index < sizeOf(content.milestones); ++index) {
    const Milestone& milestone = content.milestones[index];
    const bool isSpent = milestone.kind != MilestoneKind::PersonalBest &&
                         std::ranges::any_of(honours.seasons, [index](const SeasonResult& past) {
                           return contains(past.milestones, index);
                         });
    if (!isSpent && holds(content, milestone, honours, rank)) reached.push_back(index);
  }
  return reached;
}

int timesPlaced(const Honours& honours, int tier, int place) {
  return countIf(honours.tournaments, [=](const TournamentResult& result) {
    return result.tier == tier && result.place == place;
  });
}

}  // namespace srps
