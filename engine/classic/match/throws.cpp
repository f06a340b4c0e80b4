#include "classic/match/throws.h"

#include "classic/match/counters.h"
#include "classic/match/in_force.h"
#include "classic/strategy/strategies.h"

namespace srps {
namespace {

int throwsMaskedFrom(const Table& table, Seat seat) {
  if (table[seat].kind != SeatKind::Npc) return 0;
  const std::optional<EffectId> mask = inRole(table, opposite(seat), Role::MasksThrows);
  return mask ? table.content[*mask].numbers[Number::Count] : 0;
}

void setPick(const Table& table, Seat seat, Throw sign, std::optional<EffectId> cause) {
  Stance& stance = table[seat].stance;
  if (stance.secondThrow == sign) stance.secondThrow = stance.pick;
  stance.pick = sign;
  stance.predicted.reset();
  table.emit({ThrowPicked{seat, sign}, only(seat), cause});
}

/// A pick that the seat did not choose. Hints about the old one are withdrawn and given afresh.
void replacePick(const Table& table, Seat seat, Throw sign, EffectId cause) {
  setPick(table, seat, sign, cause);
  table[seat].stance.firstPick = sign;
  if (table.state.phase != MatchPhase::GutCheck) return;
  if (const std::optional<Hint> stale = std::exchange(table[opposite(seat)].stance.hint, std::nullopt)) {
    table.emit({HintGiven{opposite(seat), {HintKind::Withdrawn, stale->sign}}, only(opposite(seat))});
  }
  runHooks(table, opposite(seat), &Hooks::hints);
}

void rollInsight(const Table& table, Seat seat) {
  SeatState& own = table[seat];
  if (!own.stance.insight || own.stance.scrambledBy || isPuristNow(own)) return;
  const Insight insight = *own.stance.insight;
  const std::optional<Throw> expected = likeliestThrow(own.memory, throwsMaskedFrom(table, seat));
  if (!expected || !table.dice.decides(insight.chance) ||
      isBlocked(Context(table, seat, insight.source), Tag::Read))
    return;
  replacePick(table, seat, counterTo(*expected), insight.source);
  own.stance.predicted = expected;
}

}  // namespace

Throw strategyThrow(const Table& table, Seat seat) {
  // Two fixed strategies could otherwise tie for ever.
  if (table.state.straightTies >= table.content.match.tiesBeforeRandom) return table.dice.anyThrow();
  const SeatState& own = table[seat];
  return chooseThrow(table.content.strategies, currentStrategy(own.playbook, own.memory), own.memory,
                     table.dice, throwsMaskedFrom(table, seat));
}

void commitThrow(const Table& table, Seat seat, Throw sign) {
  Stance& stance = table[seat].stance;
  setPick(table, seat, sign, std::nullopt);
  stance.firstPick = sign;
  if (stance.scrambledBy) replacePick(table, seat, table.dice.anyThrow(), *stance.scrambledBy);
  rollInsight(table, seat);
}

void changeThrow(const Table& table, Seat seat, Throw sign) { setPick(table, seat, sign, std::nullopt); }

void scramble(const Context& cause, Seat victim, Lock lock) {
  Stance& stance = cause.table[victim].stance;
  stance.scrambledBy = cause.id;
  if (lock == Lock::Yes) {
    stance.locked = true;
    stance.secondThrow.reset();
  }
  if (stance.pick) replacePick(cause.table, victim, cause.table.dice.anyThrow(), cause.id);
}

void repick(const Context& cause, Seat victim) {
  const Stance& stance = cause.table[victim].stance;
  if (stance.pick && !stance.scrambledBy)
    replacePick(cause.table, victim, strategyThrow(cause.table, victim), cause.id);
}

void offerInsight(const Context& source, Chance chance) {
  Stance& stance = source.self().stance;
  if (stance.insight && stance.insight->chance > chance) {
    chance = stance.insight->chance;
    if (source.effect().answersTo(Tag::Read)) return;
  }
  // A source that no shield stops lends that to whatever better chance was there.
  stance.insight = {source.id, chance};
  if (stance.pick) rollInsight(source.table, source.seat);
}

void turnInsights(const Table& table) {
  for (const Seat seat : every<Seat>()) {
    const Stance& stance = table[seat].stance;
    // A pick that has been truly seen stays as it was seen.
    const bool isSeen = table[opposite(seat)].stance.hint.value_or(Hint()).kind >= HintKind::Tell;
    if (!stance.predicted || !stance.insight || isSeen) continue;
    const Context read(table, seat, stance.insight->source);
    if (isTurned(read, Tag::Read)) setPick(table, seat, victimOf(*stance.predicted), read.id);
  }
}

void giveHint(const Context& source, Hint hint) {
  Stance& stance = source.self().stance;
  stance.mayChange = true;
  if (!stance.hint || hint.kind >= stance.hint->kind) stance.hint = hint;
  source.emit(HintGiven{source.seat, hint}, only(source.seat));
}

bool mayChangeThrow(const Stance& stance) { return stance.mayChange && !stance.locked; }

bool isPuristNow(const SeatState& seat) { return isPurist(currentStrategy(seat.playbook, seat.memory)); }

}  // namespace srps
