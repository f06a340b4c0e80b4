#pragma once

#include <vector>

#include "classic/career/state.h"

namespace srps {

/// Which of a Standing's numbers a table is ordered by.
using Measure = int Standing::*;

struct TableRow {
  CompetitorId id{};
  int rank = 0;
  int value = 0;
};

Standing& standingOf(Career& career, CompetitorId id);
const Standing& standingOf(const Career& career, CompetitorId id);

/// One more than the number of competitors who are higher, so equals share a rank.
int rankOf(const Career& career, CompetitorId id, Measure measure);

/// Everyone, best first.
std::vector<TableRow> tableOf(const Career& career, Measure measure);

/// The two rivals whose ratings have risen most this season, if any have.
std::vector<Climb> biggestClimbs(const World& world);

}  // namespace srps
