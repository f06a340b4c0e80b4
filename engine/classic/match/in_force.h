#pragma once

#include "classic/kit/build.h"
#include "classic/kit/effect_list.h"
#include "classic/match/hooks.h"

namespace srps {

/// The skills that a seat of that kind declares. Its others work by themselves.
inline SkillSet activesFor(const Content& content, SeatKind kind) {
  return kind == SeatKind::Player ? content.index.actives
                                  : content.index.actives - content.index.passiveForNpc;
}

/// Tries the effects that work for a seat just now, each once and in order: its passives, its armed and its
/// stolen active, its running powerups. While a throw is suspended, that is only what suspended it. Skills
/// that are not `among` those of interest are skipped.
template <class Predicate>
std::optional<EffectId> firstInForce(const Content& content, const MatchState& state, Seat seat,
                                     SkillSet among, Predicate fits) {
  const SeatState& own = state.seats[seat];
  const auto isIt = [&](EffectId id) {
    return (!state.suspended || content[id].hooks->role == Role::EndsMatch) && fits(id);
  };
  if (!among.empty()) {
    SkillSet passives = (own.kit.skills & among) - activesFor(content, own.kind);
    if (!passives.empty()) passives = passives & workingSkills(content, own.kit.skills);
    for (const EffectId skill : passives) {
      if (isIt(skill)) return skill;
    }
    const SeatRound& thisRound = own.thisRound;
    const bool isArmed = thisRound.armed && thisRound.active && among.has(*thisRound.active);
    if (isArmed && isIt(*thisRound.active)) return thisRound.active;
    if (thisRound.stolen && (among - passives).has(*thisRound.stolen) &&
        !(isArmed && thisRound.active == thisRound.stolen) && isIt(*thisRound.stolen))
      return thisRound.stolen;
  }
  for (const Running& running : own.kit.running) {
    if (isIt(running.effect)) return running.effect;
  }
  return std::nullopt;
}

/// The effects in force, as a snapshot, so hooks may change the state.
class InForce : public EffectList {
 public:
  InForce(const Content& content, const MatchState& state, Seat seat, SkillSet among = SkillSet::all()) {
    firstInForce(content, state, seat, among, [this](EffectId id) {
      add(id);
      return false;
    });
  }
};

inline std::optional<EffectId> inRole(const Content& content, const MatchState& state, Seat seat, Role role) {
  return firstInForce(content, state, seat, content.index.inRole[role],
                      [&](EffectId id) { return content[id].hooks->role == role; });
}

inline std::optional<EffectId> inRole(const Table& table, Seat seat, Role role) {
  return inRole(table.content, table.state, seat, role);
}

template <class Hook, class... Arguments>
void runHooks(const Table& table, Seat seat, Hook Hooks::* hook, const Arguments&... arguments) {
  for (const EffectId id : InForce(table.content, table.state, seat, table.content.index.withMoments)) {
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
