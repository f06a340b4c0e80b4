#pragma once

#include <cstdint>

#include "sim/bots.h"

namespace srps {

struct SimPlan {
  int careers = 1000;
  Bot bot = Bot::Random;
  std::uint64_t seed = 1;
  std::vector<Tree> trees{};  ///< to choose in seasons 1 and 2; the bot chooses any that are left out
};

struct SimTotals {
  int careers = 0;
  int matches = 0;
  int matchesWon = 0;
  int inductions = 0;
  int worldTitles = 0;
  int level4Nodes = 0;  ///< in the final builds
  /// Covers every match's length and score and every final rating, so any difference in play changes it.
  std::uint64_t checksum = 0;
};

/// Plays whole careers through the engine's door.
SimTotals simulateCareers(const Content& content, const SimPlan& plan);

}  // namespace srps
