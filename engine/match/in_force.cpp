#include "match/in_force.h"

#include "kit/build.h"

namespace srps {

bool isActiveFor(SeatKind kind, const Effect& skill) {
  return skill.cooldown && (kind == SeatKind::Player || !skill.passiveForNpc);
}

InForce::InForce(const Content& content, const MatchState& state, Seat seat) {
  const SeatState& own = state.seats[seat];
  const auto add = [&](EffectId id) {
    const bool counts = !state.suspended || content[id].hooks->role == Role::EndsMatch;
    if (counts && !contains(*this, id)) ids_[size_++] = id;
  };
  for (const EffectId skill : workingSkills(content, own.kit.skills)) {
    if (!isActiveFor(own.kind, content[skill])) add(skill);
  }
  if (own.stance.active && own.stance.armed) add(*own.stance.active);
  if (own.stance.stolen) add(*own.stance.stolen);
  for (const Running& running : own.kit.running) add(running.effect);
}

std::optional<EffectId> inRole(const Content& content, const MatchState& state, Seat seat, Role role) {
  for (const EffectId id : InForce(content, state, seat)) {
    if (content[id].hooks->role == role) return id;
  }
  return std::nullopt;
}

bool isStolen(const Query& query) {
  const Stance& stance = query.own().stance;
  return stance.stolen == query.id && (stance.active != query.id || !stance.armed);
}

Odds oddsOf(const Query& query) {
  const Query owner{query.content, query.state, isStolen(query) ? opposite(query.seat) : query.seat,
                    query.id};
  const Hooks& hooks = *query.effect().hooks;
  Odds odds = Odds::plain(hooks.baseChance != nullptr ? hooks.baseChance(owner) : query.effect().chance());
  for (const EffectId other : InForce(query.content, query.state, owner.seat)) {
    if (const auto shape = query.content[other].hooks->shapesOdds) shape(owner.about(other), query.id, odds);
  }
  return odds;
}

std::optional<int> throwsLeft(const Query& query) {
  const auto lifespan = query.effect().hooks->lifespan;
  const std::optional<int> throws = lifespan != nullptr ? lifespan(query) : std::nullopt;
  if (!throws) return std::nullopt;
  return *throws - findRunning(query.own().kit, query.id)->age;
}

}  // namespace srps
