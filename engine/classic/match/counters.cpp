#include "classic/match/counters.h"

#include "classic/match/activation.h"
#include "classic/match/cooldowns.h"
#include "classic/match/in_force.h"

namespace srps {
namespace {

using Aim = std::optional<Tag> Effect::*;

bool rollCounter(const Context& attempt, const Context& counter) {
  const Odds odds = oddsOf(counter);
  if (!attempt.table.dice.decides(odds.value)) {
    // A passive that misses stays its owner's secret.
    if (counter.effect().cooldown) counter.emit(EffectFired{counter.seat, Result::Failed, odds});
    return false;
  }
  const bool isSure = odds.value >= Chance::percent(100);
  const bool isSecret = counter.effect().secret;
  counter.emit(Countered{attempt.seat, attempt.id, isSure ? std::nullopt : std::optional(odds)},
               isSecret ? only(counter.seat) : Audience::Both);
  if (isSecret) {
    attempt.self().deceptions.push_back({attempt.state.round, attempt.id, counter.id});
  } else {
    attempt.self().witnessed.add(counter.id);
  }
  return true;
}

std::optional<EffectId> findCounter(const Context& attempt, Aim aim, Tag tag) {
  if (!attempt.effect().answersTo(tag)) return std::nullopt;
  const Seat defender = opposite(attempt.seat);
  const InForce inForce(attempt.content, attempt.state, defender, attempt.content.index.countering[tag]);
  for (const bool wantsActive : {true, false}) {
    for (const EffectId id : inForce) {
      const Effect& counter = attempt.content[id];
      if (counter.*aim != tag || counter.cooldown.has_value() != wantsActive) continue;
      if (rollCounter(attempt, Context(attempt.table, defender, id))) return id;
    }
  }
  return std::nullopt;
}

void fireReflexes(const Context& attempt, Tag tag) {
  // A false hint could not be told from a rival's change of throw, so only a read is ever made false.
  if (attempt.opponent().kind != SeatKind::Npc || !attempt.effect().isSkill() ||
      !attempt.effect().answersTo(tag))
    return;
  for (const EffectId id :
       activesOf(attempt.content, attempt.opponent()) & attempt.content.index.countering[tag]) {
    const Context reflex(attempt.table, opposite(attempt.seat), id);
    if (reflex.effect().hooks->npcReflex && reflex.effect().turns == tag && !judgeSkill(reflex))
      declareSkill(reflex);
  }
}

}  // namespace

bool isBlocked(const Context& attempt, Tag tag) {
  const std::optional<EffectId> blocker = findCounter(attempt, &Effect::blocks, tag);
  if (!blocker) return false;
  const Context counter(attempt.table, opposite(attempt.seat), *blocker);
  if (const auto blocked = counter.effect().hooks->blocked) blocked(counter, attempt.id);
  return true;
}

bool isTurned(const Context& attempt, Tag tag) {
  fireReflexes(attempt, tag);
  return findCounter(attempt, &Effect::turns, tag).has_value();
}

bool isAimedAt(const Effect& counter, const Effect& attempt) {
  return attempt.answersTo(counter.blocks) || attempt.answersTo(counter.turns);
}

void discloseDeceptions(const Table& table) {
  for (const Seat seat : every<Seat>()) {
    for (const Deception& deception : std::exchange(table[seat].deceptions, {})) {
      table.emit(
          {Countered{seat, deception.attempt, std::nullopt, deception.round}, only(seat), deception.counter});
    }
  }
}

}  // namespace srps
