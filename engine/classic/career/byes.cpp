#include "classic/career/byes.h"

namespace srps {

int byesEarned(const Career& career) {
  const Honours& honours = career.honours;
  if (honours.seasons.empty()) return 0;
  int highestFinal = honours.seasons.back().byes;
  for (const TournamentResult& result : honours.tournaments) {
    if (result.season == sizeOf(honours.seasons) && result.isFinalist())
      highestFinal = std::max(highestFinal, result.tier);
  }
  return std::max(highestFinal - 1, 0);
}

int pointsForBye(const Content& content, int tournaments) {
  int points = 0;
  for (int tier = 1; tier <= tournaments; ++tier) points += content.tournament(tier).runnerUp.points;
  return points;
}

}  // namespace srps
