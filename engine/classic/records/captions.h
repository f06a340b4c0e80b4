#pragma once

#include "classic/records/chronicle.h"

// The short lines that go with a career wherever it is listed.
namespace srps {

/// "Season 3 of 10", "Retired"
Message stageOf(const CareerView& career);
/// "Elo 1048, rank 81"
Message ratingLine(const CareerView& career, CompetitorId id);
/// "Hard", "Normal, custom"
Message rulesOf(const Chronicle& chronicle);

}  // namespace srps
