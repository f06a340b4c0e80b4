#pragma once

#include "classic/sim/bots.h"

namespace srps {

/// Seasons in which a bot with a fixed build plays every round of every tournament, won or lost, so that two
/// builds face the same rivals with the same luck. Items carry over, and rivals are as in mid-career.
struct GauntletPlan {
  Bot bot = Bot::Expert;  ///< not the random one
  SkillSet skills{};
  std::optional<EffectId> gift{};  ///< an item for the start of each match, unless one is held or running
  std::optional<int> level{};      ///< of every rival; else that of the tournament
  /// Places in the roster. If there are any, a season is only the last tournament, late in a career, against
  /// these.
  std::vector<int> rivals{};
  int seasons = 1000;
  std::uint64_t seed = 1;
};

/// The share of its matches that the bot wins in each season.
std::vector<double> runGauntlet(const Content& content, const GauntletPlan& plan);

}  // namespace srps
