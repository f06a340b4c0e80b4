#include "classic/career/standings.h"

namespace srps {

Standing& standingOf(Career& career, CompetitorId id) {
  return id == playerId ? career.progress.standing : career.world.rivals[rosterIndex(id)].standing;
}

const Standing& standingOf(const Career& career, CompetitorId id) {
  return id == playerId ? career.progress.standing : career.world.rivals[rosterIndex(id)].standing;
}

int rankOf(const Career& career, CompetitorId id, Measure measure) {
  const int own = standingOf(career, id).*measure;
  const int rivalsAbove =
      countIf(career.world.rivals, [&](const RivalState& rival) { return rival.standing.*measure > own; });
  return 1 + rivalsAbove + (career.progress.standing.*measure > own ? 1 : 0);
}

std::vector<TableRow> tableOf(const Career& career, Measure measure) {
  std::vector<TableRow> rows{{playerId, 0, career.progress.standing.*measure}};
  for (int rival = 0; rival < sizeOf(career.world.rivals); ++rival) {
    rows.push_back({static_cast<CompetitorId>(rival), 0, career.world.rivals[rival].standing.*measure});
  }
  std::ranges::sort(rows, [](const TableRow& a, const TableRow& b) {
    return a.value != b.value ? a.value > b.value : a.id < b.id;
  });
  for (int row = 0; row < sizeOf(rows); ++row) {
    rows[row].rank = row > 0 && rows[row].value == rows[row - 1].value ? rows[row - 1].rank : row + 1;
  }
  return rows;
}

std::vector<Climb> biggestClimbs(const World& world) {
  constexpr std::size_t places = 2;
  std::vector<Climb> climbs;
  for (std::size_t index = 0; index < world.rivals.size(); ++index) {
    const EloMove elo{world.rivals[index].eloAtSeasonStart, world.rivals[index].standing.elo};
    if (elo.change() <= 0) continue;
    const auto isSmaller = [&](const Climb& other) { return other.elo.change() < elo.change(); };
    climbs.insert(std::ranges::find_if(climbs, isSmaller), {static_cast<CompetitorId>(index), elo});
    if (climbs.size() > places) climbs.pop_back();
  }
  return climbs;
}

}  // namespace srps
