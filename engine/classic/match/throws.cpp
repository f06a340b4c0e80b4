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
  SeatRound& thisRound = table[seat].thisRound;
  if (thisRound.secondThrow == sign) thisRound.secondThrow = thisRound.pick;
  thisRound.pick = sign;
  thisRound.predicted.reset();
  table.emit({ThrowPicked{seat, sign}, only(seat), cause});
}

/// A pick that the seat did not choose. Hints about the old one are withdrawn and given afresh.
void replacePick(const Table& table, Seat seat, Throw sign, EffectId cause) {
  setPick(table, seat, sign, cause);
  table[seat].thisRound.firstPick = sign;
  if (const std::optional<Hint> stale = std::exchange(table[opposite(seat)].thisRound.hint, std::nullopt)) {
    table.emit({HintGiven{opposite(seat), {HintKind::Withdrawn, stale->sign}}, only(opposite(seat)), cause});
  }
  if (table.state.phase == MatchPhase::GutCheck) runHooks(table, opposite(seat), &Hooks::hints);
}

/// A pick that has been truly seen stays as it was seen.
bool isSeen(const Table& table, Seat seat) {
  return table[opposite(seat)].thisRound.hint.value_or(Hint()).kind >= HintKind::Tell;
}

void rollInsight(const Table& table, Seat seat) {
  SeatState& own = table[seat];
  if (!own.thisRound.insight || own.thisRound.scrambledBy || isPuristNow(own)) return;
  const Insight insight = *own.thisRound.insight;
  const std::optional<Throw> expected = likeliestThrow(own.memory, throwsMaskedFrom(table, seat));
  if (!expected || !table.dice.decides(insight.chance) ||
      isBlocked(Context(table, seat, insight.source), Tag::Read))
    return;
  replacePick(table, seat, counterTo(*expected), insight.source);
  own.thisRound.predicted = expected;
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
  SeatRound& thisRound = table[seat].thisRound;
  setPick(table, seat, sign, std::nullopt);
  thisRound.firstPick = sign;
  if (thisRound.scrambledBy) replacePick(table, seat, table.dice.anyThrow(), *thisRound.scrambledBy);
  rollInsight(table, seat);
}

void changeThrow(const Table& table, Seat seat, Throw sign) { setPick(table, seat, sign, std::nullopt); }

void scramble(const Context& cause, Seat victim, Lock lock) {
  SeatRound& thisRound = cause.table[victim].thisRound;
  thisRound.scrambledBy = cause.id;
  if (lock == Lock::Yes) {
    thisRound.locked = true;
    thisRound.secondThrow.reset();
  }
  if (thisRound.pick) replacePick(cause.table, victim, cause.table.dice.anyThrow(), cause.id);
}

void repick(const Context& cause, Seat victim) {
  const SeatRound& thisRound = cause.table[victim].thisRound;
  if (thisRound.pick && !thisRound.scrambledBy)
    replacePick(cause.table, victim, strategyThrow(cause.table, victim), cause.id);
}

void offerInsight(const Context& source, Chance chance) {
  SeatRound& thisRound = source.self().thisRound;
  if (thisRound.insight && thisRound.insight->chance > chance) {
    chance = thisRound.insight->chance;
    if (source.effect().answersTo(Tag::Read)) return;
  }
  // A source that no shield stops lends that to whatever better chance was there.
  thisRound.insight = {source.id, chance};
  if (thisRound.pick) rollInsight(source.table, source.seat);
}

void turnInsights(const Table& table) {
  for (const Seat seat : every<Seat>()) {
    const SeatRound& thisRound = table[seat].thisRound;
    if (!thisRound.predicted || !thisRound.insight || isSeen(table, seat)) continue;
    const Context read(table, seat, thisRound.insight->source);
    if (isTurned(read, Tag::Read)) setPick(table, seat, victimOf(*thisRound.predicted), read.id);
  }
}

void turnHints(const Table& table) {
  for (const Seat seat : every<Seat>()) {
    const SeatRound& thisRound = table[seat].thisRound;
    if (table[seat].kind != SeatKind::Npc || !thisRound.hint || thisRound.locked ||
        thisRound.pick != counterTo(thisRound.hint->sign) || isSeen(table, seat))
      continue;
    const std::optional<EffectId> source =
        firstInForce(table.content, table.state, seat, {},
                     [&](EffectId id) { return table.content[id].answersTo(Tag::Read); });
    if (source && isTurned(Context(table, seat, *source), Tag::Read))
      setPick(table, seat, victimOf(thisRound.hint->sign), source);
  }
}

void giveHint(const Context& source, Hint hint) {
  SeatRound& thisRound = source.self().thisRound;
  thisRound.mayChange = true;
  if (!thisRound.hint || hint.kind >= thisRound.hint->kind) thisRound.hint = hint;
  source.emit(HintGiven{source.seat, hint}, only(source.seat));
}

bool mayChangeThrow(const SeatRound& thisRound) { return thisRound.mayChange && !thisRound.locked; }

bool isPuristNow(const SeatState& seat) { return isPurist(currentStrategy(seat.playbook, seat.memory)); }

}  // namespace srps
