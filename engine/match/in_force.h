#pragma once

#include <array>

#include "match/hooks.h"

namespace srps {

bool isActiveFor(SeatKind kind, const Effect& skill);

/// The effects that work for a seat just now: its passives, its armed and its stolen active, its running
/// powerups. While a throw is suspended, that is only what suspended it. It is a snapshot, so hooks may
/// change the state.
class InForce {
 public:
  InForce(const Content& content, const MatchState& state, Seat seat);

  const EffectId* begin() const { return ids_.data(); }
  const EffectId* end() const { return ids_.data() + size_; }

 private:
  std::array<EffectId, Content::maxEffects> ids_{};
  int size_ = 0;
};

std::optional<EffectId> inRole(const Content& content, const MatchState& state, Seat seat, Role role);

inline std::optional<EffectId> inRole(const Table& table, Seat seat, Role role) {
  return inRole(table.content, table.state, seat, role);
}

template <class Hook, class... Arguments>
void runHooks(const Table& table, Seat seat, Hook Hooks::* hook, const Arguments&... arguments) {
  for (const EffectId id : InForce(table.content, table.state, seat)) {
    if (const auto run = table.content[id].hooks->*hook) run(Context(table, seat, id), arguments...);
  }
}

/// Whether the seat has this effect only by having taken it from the opponent in this round.
bool isStolen(const Query& query);

/// The effect's chance of working. A stolen skill keeps the odds that its owner had.
Odds oddsOf(const Query& query);

/// How many more throws a running powerup lasts, if it goes by throws.
std::optional<int> throwsLeft(const Query& query);

}  // namespace srps
