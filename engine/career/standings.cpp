#include "career/standings.h"

namespace srps {

Standing& standingOf(Career& career, CompetitorId id) {
  return id == playerId ? career.progress.standing : career.world.rivals[rosterIndex(id)];
}

const Standing& standingOf(const Career& career, CompetitorId id) {
  return id == playerId ? career.progress.standing : career.world.rivals[rosterIndex(id)];
}

int rankOf(const Career& career, CompetitorId id, Measure measure) {
  const auto isHigher = [&, own = standingOf(career, id).*measure](const Standing& other) {
    return other.*measure > own;
  };
  return 1 + countIf(career.world.rivals, isHigher) + (isHigher(career.progress.standing) ? 1 : 0);
}

std::vector<TableRow> tableOf(const Career& career, Measure measure) {
  std::vector<TableRow> rows{{playerId, 0, career.progress.standing.*measure}};
  for (int rival = 0; rival < sizeOf(career.world.rivals); ++rival) {
    rows.push_back({static_cast<CompetitorId>(rival), 0, career.world.rivals[rival].*measure});
  }
  std::ranges::stable_sort(rows, std::greater(), &TableRow::value);
  for (int row = 0; row < sizeOf(rows); ++row) {
    rows[row].rank = row > 0 && rows[row].value == rows[row - 1].value ? rows[row - 1].rank : row + 1;
  }
  return rows;
}

}  // namespace srps
