#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "classic/kit/kit.h"
#include "classic/match/seat.h"

namespace srps {

struct DuelSide {
  std::optional<int> npc;  ///< a place in the roster; with one, the rest is unused
  Strategy strategy = Strategy::Random;
  std::vector<EffectId> skills;
  std::vector<EffectId> powerups;
  std::vector<EffectId> use;  ///< fired in this order whenever legal
};

struct DuelPlan {
  std::uint64_t seed = 1;
  int matches = 0;
  Per<Seat, DuelSide> sides;  ///< A has the player's versions of the skills, and B an NPC's
};

struct DuelTotals {
  Per<Seat, int> wins;
  Per<Outcome, int> firstRounds;  ///< from A's side
};

/// Throws DataError.
DuelPlan readDuelPlan(const Content& content, std::string_view fileName, std::string_view json);

/// Each match is a best of five that starts afresh.
DuelTotals playDuel(const Content& content, const DuelPlan& plan);

}  // namespace srps
