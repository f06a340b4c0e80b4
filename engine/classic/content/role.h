#pragma once

#include <cstdint>

#include "core/enums.h"

namespace srps {

/// A part that the round pipeline asks someone to play. An effect that only fills one needs no hook.
enum class Role : std::uint8_t {
  None,
  // In the order in which a round is decided.
  EndsMatch,
  ForcesWin,
  Gambles,
  AddsThrow,
  KeepsFirstPick,
  Rescues,
  BreaksTies,
  Replays,
  // Asked for elsewhere.
  CallsCoin,
  MasksThrows,
  SlowsCooldowns,
  FollowsPurge,
  // These tell an NPC what the effect is for.
  Purges,
  PaysOnLoss,
  AllowsChange,
};
constexpr auto namesOf(Role) {
  return names("none", "ends_match", "forces_win", "gambles", "adds_throw", "keeps_first_pick", "rescues",
               "breaks_ties", "replays", "calls_coin", "masks_throws", "slows_cooldowns", "follows_purge",
               "purges", "pays_on_loss", "allows_change");
}

}  // namespace srps
