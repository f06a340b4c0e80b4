#include "classic/npc/shrewd_policy.h"

#include "classic/match/activation.h"
#include "classic/match/cooldowns.h"
#include "classic/match/counters.h"
#include "classic/match/in_force.h"

namespace srps {
namespace {

bool hasRunInto(const Query& own, Tag blocks) {
  return std::ranges::any_of(own.own().witnessed,
                             [&](EffectId seen) { return own.content[seen].blocks == blocks; });
}

bool isRunning(const Query& own, Role role) {
  return inRole(own.content, own.state, own.seat, role).has_value();
}

bool expectsAGoodHint(const Query& own) {
  return !hasRunInto(own, Tag::Read) && std::ranges::any_of(own.own().kit.running, [&](const Running& item) {
    const Effect& effect = own.content[item.effect];
    return effect.hooks->hints != nullptr && effect.numbers[Number::Chance] == 0;
  });
}

/// How much it wants to use a skill now; 0 is not at all.
int urgeForSkill(const Query& skill) {
  const Effect& effect = skill.effect();
  if (isRunning(skill, Role::ForcesWin)) return 0;
  const bool trustsItsThrow = expectsAGoodHint(skill) || isRunning(skill, Role::AddsThrow);
  switch (effect.hooks->role) {
    case Role::Gambles: return hasRunInto(skill, Tag::Luck) || trustsItsThrow ? 0 : 9;
    case Role::Rescues: return skill.state.isAtMatchPoint(opposite(skill.seat)) ? 8 : 6;
    case Role::BreaksTies: return hasRunInto(skill, Tag::TieAlteration) ? 2 : 7;
    case Role::Purges: return skill.state.round > 1 ? 3 : 0;
    case Role::PaysOnLoss: return 1;
    default: return 0;  // counters wait to answer
  }
}

bool wouldGamble(const Query& own) {
  return std::ranges::any_of(
      activesOf(own.content, own.own()) & own.content.index.inRole[Role::Gambles],
      [&](EffectId id) { return urgeForSkill(own.about(id)) > 0 && !judgeSkill(own.about(id)); });
}

bool canForceTheMatch(const Query& own) {
  const auto forcesAWin = [&](EffectId id) { return own.content[id].hooks->role == Role::ForcesWin; };
  return own.state.score[own.seat] + countIf(own.own().kit.items, forcesAWin) >= own.state.format.winsNeeded;
}

int urgeForItem(const Query& item) {
  const Effect& effect = item.effect();
  const bool facesDefeat = item.state.isAtMatchPoint(opposite(item.seat));
  if (effect.hooks->instant) return facesDefeat && isWorthwhile(item) ? 10 : 0;
  if (effect.scope > Scope::Round)
    return effect.hooks->hints != nullptr || effect.hooks->forbids != nullptr ? 7 : 3;
  switch (effect.hooks->role) {
    case Role::ForcesWin: return facesDefeat || canForceTheMatch(item) ? 9 : 0;
    case Role::EndsMatch: return facesDefeat && !item.state.isAtMatchPoint(item.seat) ? 2 : 0;
    case Role::Replays: return leadOf(item.state.score, item.seat) <= 0 && !wouldGamble(item) ? 4 : 0;
    case Role::AllowsChange: return 0;  // for when it is exposed
    default: break;
  }
  if (effect.hooks->needsThrows) return wouldGamble(item) ? 0 : 5;
  return effect.hooks->isWorthwhile != nullptr && isWorthwhile(item) ? 1 : 0;
}

template <class List>
std::optional<EffectId> mostWanted(const Table& table, Seat seat, const List& effects,
                                   int (*urge)(const Query&), Verdict (*judge)(const Query&)) {
  std::optional<EffectId> best;
  int bestUrge = 0;
  for (const EffectId id : effects) {
    const Context effect(table, seat, id);
    const int wanted = urge(effect);
    if (wanted <= bestUrge || judge(effect)) continue;
    best = id;
    bestUrge = wanted;
  }
  return best;
}

}  // namespace

std::optional<EffectId> chooseItemShrewdly(const Table& table, Seat seat) {
  if (table[seat].thisRound.itemsUsed > 0) return std::nullopt;
  return mostWanted(table, seat, table[seat].kit.items, urgeForItem, judgeItem);
}

std::optional<EffectId> chooseSkillShrewdly(const Table& table, Seat seat) {
  return mostWanted(table, seat, activesOf(table.content, table[seat]), urgeForSkill, judgeSkill);
}

}  // namespace srps
