#include "classic/effects/common.h"

#include "classic/match/cooldowns.h"
#include "classic/match/counters.h"
#include "classic/match/in_force.h"
#include "classic/match/loot.h"
#include "classic/match/throws.h"
#include "classic/strategy/strategies.h"

namespace srps {
namespace {

Odds accuracyOf(const Context& reader) {
  Odds odds = Odds::plain(reader.effect().chance(Number::Accuracy));
  const std::optional<EffectId> mask = inRole(reader.table, opposite(reader.seat), Role::MasksThrows);
  if (mask && reader.effect().isSkill()) {
    odds.change({odds.value.basisPoints - reader.content[*mask].chance(Number::NpcChance).basisPoints},
                *mask);
  }
  return odds;
}

/// One that some rival has, or the lie would give itself away.
Strategy anyStrategyBut(const Content& content, Strategy truth, Dice& dice) {
  std::vector<Strategy> others = content.strategiesInPlay;
  std::erase(others, truth);
  return others.empty() ? truth : dice.pickFrom(others);
}

}  // namespace

bool readStrategy(const Context& reader) {
  if (isBlocked(reader, Tag::Read)) return false;
  Odds confidence = accuracyOf(reader);
  Strategy strategy = currentStrategy(reader.opponent().playbook, reader.opponent().memory);
  if (isTurned(reader, Tag::Read) || !reader.table.dice.decides(confidence.value)) {
    reader.emit(EffectFired{reader.seat, Result::Failed}, Audience::Nobody);
    strategy = anyStrategyBut(reader.content, strategy, reader.table.dice);
  }
  // Two skills that agree on one throw are surer than either, but never certain.
  if (reader.effect().isSkill() && std::exchange(reader.self().thisRound.read, strategy) == strategy) {
    confidence.raise(reader.content.readConfidenceCap, reader.id);
  }
  reader.emit(StrategyRead{reader.seat, strategy, confidence}, only(reader.seat));
  return true;
}

Throw opposingPick(const Query& effect) { return *effect.opponent().thisRound.firstPick; }

void ruleOneOut(const Context& effect) {
  if (effect.opponent().thisRound.firstPick)
    giveHint(effect, {HintKind::RuledOut, effect.table.dice.anyThrowBut(opposingPick(effect))});
}

void payRewards(const Context& effect) {
  for (const Reward& reward : effect.effect().rewards) payReward(effect, reward);
}

void payOnWin(const Context& effect) {
  if (effect.own().lastOutcome == Outcome::Win) payRewards(effect);
}

bool hasOneCooling(const Query& effect) { return isAnyCooling(effect.content, effect.own()); }

}  // namespace srps
