#include "classic/npc/npc.h"

#include "classic/match/in_force.h"
#include "classic/match/match.h"
#include "classic/match/throws.h"
#include "classic/npc/item_policy.h"
#include "classic/npc/skill_policy.h"

namespace srps {
namespace {

MatchAction answerTo(Prompt prompt, const Table& table, Seat seat, const Temperament& temperament) {
  const SeatState& own = table[seat];
  switch (prompt) {
    case Prompt::Offer: return TakeOffer{bestOf(table.content, own.loot.offers.front().options)};
    case Prompt::Overflow: {
      const int incoming = bestOf(table.content, own.loot.overflow);
      const std::optional<int> slot = slotToGiveUp(table.content, own.kit.items, own.loot.overflow[incoming]);
      return slot ? MatchAction(ReplaceItem{incoming, *slot}) : DiscardOverflow{};
    }
    case Prompt::Coin: return CallCoin{true};
    case Prompt::SecondThrow: return PickSecond{table.dice.anyThrowBut(*own.thisRound.pick)};
    case Prompt::Answer:
    case Prompt::None: break;
  }
  const std::optional<EffectId> counter = chooseAnswer(table, seat, temperament);
  return counter ? MatchAction(UseSkill{*counter}) : Ready{};
}

/// One item at most, one skill at most, then the pick.
void playSelection(const Table& table, Seat seat, const Temperament& temperament) {
  if (const std::optional<EffectId> item = chooseItem(table, seat, temperament)) {
    apply(table, seat, UseItem{*item});
    return;  // it may have raised a prompt, or restarted the match
  }
  if (const std::optional<EffectId> skill = chooseSkill(table, seat, temperament))
    apply(table, seat, UseSkill{*skill});
  if (actorOf(table.state) == seat) apply(table, seat, Pick{strategyThrow(table, seat)});
}

std::optional<Throw> secondThoughts(const Table& table, Seat seat, const Temperament& temperament) {
  const SeatRound& thisRound = table[seat].thisRound;
  if (!mayChangeThrow(thisRound)) return std::nullopt;
  const bool escapes = thisRound.exposed && inRole(table, seat, Role::AllowsChange);
  const bool hasAHintToFollow =
      temperament.isShrewd && thisRound.hint && thisRound.pick != counterTo(thisRound.hint->sign);
  if (escapes || (!hasAHintToFollow && inRole(table, seat, Role::KeepsFirstPick)))
    return table.dice.anyThrowBut(*thisRound.pick);

  if (!thisRound.hint || thisRound.hint->kind == HintKind::RuledOut || isPuristNow(table[seat]))
    return std::nullopt;
  const bool heeds = thisRound.hint->kind == HintKind::Certain || temperament.isShrewd ||
                     table.dice.decides(table.content.npcs.heedHintPerLevel * temperament.level);
  return heeds ? std::optional(counterTo(thisRound.hint->sign)) : std::nullopt;
}

void playGutCheck(const Table& table, Seat seat, const Temperament& temperament) {
  if (table[seat].thisRound.exposed && !inRole(table, seat, Role::AllowsChange) &&
      !inRole(table, seat, Role::KeepsFirstPick)) {
    if (const std::optional<EffectId> item = chooseEscape(table, seat)) apply(table, seat, UseItem{*item});
  }
  const std::optional<Throw> better = secondThoughts(table, seat, temperament);
  if (better && better != table[seat].thisRound.pick) apply(table, seat, ChangeThrow{*better});
  apply(table, seat, Ready{});
}

}  // namespace

void playNpcTurn(const Table& table, Seat seat, const Temperament& temperament) {
  if (const Prompt prompt = promptFor(table.content, table.state, seat); prompt != Prompt::None) {
    apply(table, seat, answerTo(prompt, table, seat, temperament));
  } else {
    (table.state.phase == MatchPhase::Selection ? playSelection : playGutCheck)(table, seat, temperament);
  }
}

void playNpcTurns(const Table& table, Seat seat, const Temperament& temperament) {
  while (actorOf(table.state) == seat) playNpcTurn(table, seat, temperament);
}

}  // namespace srps
