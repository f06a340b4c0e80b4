#pragma once

#include <cstdint>

#include "sim/bots.h"

namespace srps {

struct SimPlan {
  int careers = 1000;
  Bot bot = Bot::Random;
  std::uint64_t seed = 1;
};

struct SimTotals {
  int careers = 0;
  int matches = 0;
  int matchesWon = 0;
  int inductions = 0;
  int worldTitles = 0;
  /// Covers every match's length and score and every final rating, so any difference in play changes it.
  std::uint64_t checksum = 0;
};

/// Plays whole careers through the engine's door.
SimTotals simulateCareers(const Content& content, const SimPlan& plan);

}  // namespace srps
