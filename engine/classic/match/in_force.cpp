#include "classic/match/in_force.h"

namespace srps {

bool isStolen(const Query& query) {
  const SeatRound& thisRound = query.own().thisRound;
  return thisRound.stolen == query.id && (thisRound.active != query.id || !thisRound.armed);
}

Odds oddsOf(const Query& query) {
  const Query owner{query.content, query.state, isStolen(query) ? opposite(query.seat) : query.seat,
                    query.id};
  const Hooks& hooks = *query.effect().hooks;
  Odds odds = Odds::plain(hooks.baseChance != nullptr ? hooks.baseChance(owner) : query.effect().chance());
  if (owner.hasBonus()) odds.raise(Chance::percent(query.effect().bonus->numbers[Number::Chance]), query.id);
  const SkillSet boosters = query.content.index.boosters[indexOf(query.id)];
  if (boosters.empty()) return odds;
  for (const EffectId other : InForce(query.content, query.state, owner.seat, boosters)) {
    const auto shape = query.content[other].hooks->shapesOdds;
    if (shape != nullptr && boosters.has(other)) shape(owner.about(other), query.id, odds);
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
