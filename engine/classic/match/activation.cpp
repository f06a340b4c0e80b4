#include "classic/match/activation.h"

#include "classic/match/cooldowns.h"
#include "classic/match/counters.h"
#include "classic/match/in_force.h"
#include "classic/match/loot.h"

namespace srps {
namespace {

/// What would make the effect pointless or impossible, whoever held it.
Verdict judgeEffect(const Query& query) {
  const Effect& effect = query.effect();
  if (!effect.isSkill() && isRedundant(query.content, query.own().kit, query.id))
    return Refusal{msg("That is already working.")};
  return effect.hooks->refusal != nullptr ? effect.hooks->refusal(query) : Verdict();
}

Verdict judgeUse(const Query& query) {
  if (query.state.suspended && query.effect().hooks->role != Role::EndsMatch) {
    return Refusal{msg("No skill or item counts on this throw.")};
  }
  for (const EffectId id :
       InForce(query.content, query.state, opposite(query.seat), query.content.index.forbidding)) {
    const auto forbids = query.content[id].hooks->forbids;
    if (forbids == nullptr) continue;
    if (const Verdict refused =
            forbids({query.content, query.state, opposite(query.seat), id}, query.effect()))
      return refused;
  }
  return judgeEffect(query);
}

void takeEffect(const Context& effect) {
  if (const auto hook = effect.effect().hooks->takesEffect) hook(effect);
}

/// A reflex has already met what it was declared for, and to contest it would give it away.
std::optional<EffectId> armedSkill(const Table& table, Seat seat) {
  const SeatRound& thisRound = table[seat].thisRound;
  if (!thisRound.armed || !thisRound.active) return std::nullopt;
  return table[seat].kind == SeatKind::Npc && table.content[*thisRound.active].hooks->npcReflex
             ? std::nullopt
             : thisRound.active;
}

bool cancelsSkills(const Table& table, std::optional<EffectId> skill) {
  return skill && table.content[*skill].blocks == Tag::Active;
}

/// Of two skills that would cancel each other, the higher level wins, and equals both fail without a penalty.
void faceCancelling(const Table& table, Seat seat) {
  const std::optional<EffectId> own = armedSkill(table, seat);
  const std::optional<EffectId> opposing = armedSkill(table, opposite(seat));
  if (!own) return;
  if (cancelsSkills(table, own) && cancelsSkills(table, opposing)) {
    const int margin = table.content[*own].level - table.content[*opposing].level;
    if (margin > 0) return;
    if (margin == 0) {
      table.emit({Countered{seat, *own}, Audience::Both, opposing});
      table.emit({Countered{opposite(seat), *opposing}, Audience::Both, own});
      for (SeatState& each : table.state.seats.values) each.thisRound.armed = false;
      return;
    }
  }
  if (isBlocked(Context(table, seat, *own), Tag::Active)) table[seat].thisRound.armed = false;
}

/// The seat that the skill ends up working for.
Seat faceTheft(const Context& skill) {
  if (cancelsSkills(skill.table, skill.id) || !isTurned(skill, Tag::Active)) return skill.seat;
  skill.self().thisRound.armed = false;
  skill.rival().thisRound.stolen = skill.id;
  return opposite(skill.seat);
}

void activate(const Context& item) {
  const Hooks& hooks = *item.effect().hooks;
  if (!hooks.instant) startRunning(item.content, item.self().kit, item.id);
  takeEffect(item);
  if (hooks.hints != nullptr && item.state.phase == MatchPhase::GutCheck) hooks.hints(item);
}

}  // namespace

Verdict judgeSkill(const Query& skill) {
  if (!activesOf(skill.content, skill.own()).has(skill.id))
    return Refusal{msg("You have no such active skill.")};
  if (skill.own().thisRound.active == skill.id) return Refusal{msg("You have used it this round.")};
  if (skill.skillState().wait > 0) return Refusal{msg("It is still cooling down.")};
  if (skill.own().thisRound.active) return Refusal{msg("You can use only one active skill a round.")};
  return judgeUse(skill);
}

void declareSkill(const Context& skill) {
  startCooldown(skill);
  skill.self().thisRound.active = skill.id;
  skill.self().thisRound.armed = true;
  skill.table.emit(
      {EffectUsed{skill.seat, skill.id}, skill.effect().secret ? only(skill.seat) : Audience::Both});
}

bool canAnswerWith(const Query& skill) {
  const std::optional<EffectId> declared = skill.opponent().thisRound.active;
  if (judgeSkill(skill) || !declared || skill.content[*declared].secret || skill.effect().hooks->npcReflex)
    return false;
  return isAimedAt(skill.effect(), skill.content[*declared]);
}

void contestSkills(const Table& table, std::initializer_list<Seat> seats) {
  for (const Seat seat : seats) faceCancelling(table, seat);
  for (const Seat seat : seats) {
    const std::optional<EffectId> skill = armedSkill(table, seat);
    if (!skill) continue;
    const Seat user = faceTheft(Context(table, seat, *skill));
    takeEffect(Context(table, user, *skill));
    if (!table.content[*skill].hooks->instant) continue;
    table[seat].thisRound.armed = false;
    if (user != seat) table[user].thisRound.stolen.reset();
  }
}

Verdict judgeItem(const Query& item) {
  if (!contains(item.own().kit.items, item.id)) return Refusal{msg("You do not hold that item.")};
  return judgeUse(item);
}

void useItem(const Context& item) {
  std::vector<EffectId>& items = item.self().kit.items;
  items.erase(std::ranges::find(items, item.id));
  ++item.self().thisRound.itemsUsed;
  item.table.emit({EffectUsed{item.seat, item.id}});
  if (!isTurned(item, Tag::Powerup)) {
    activate(item);
    return;
  }
  // The thief has no say, so an item that would set them back is only cancelled.
  const Context theft(item.table, opposite(item.seat), item.id);
  if (!judgeEffect(theft) && (!item.effect().hooks->instant || isWorthwhile(theft))) activate(theft);
}

bool isWorthwhile(const Query& effect) {
  const auto hook = effect.effect().hooks->isWorthwhile;
  return hook == nullptr || hook(effect);
}

void refundThrow(const Table& table, EffectId except) {
  for (const Seat seat : every<Seat>()) {
    SeatState& own = table[seat];
    if (own.thisRound.active) {
      const Context skill(table, seat, *own.thisRound.active);
      skill.tracker().wait = 0;
      skill.emit(EffectFired{seat, Result::Refunded}, skill.effect().secret ? only(seat) : Audience::Both);
    }
    own.thisRound.active.reset();
    own.thisRound.armed = false;
    own.thisRound.stolen.reset();

    const auto isRefunded = [&](const Running& item) {
      return table.content[item.effect].scope == Scope::Round && item.effect != except;
    };
    for (const Running& item : own.kit.running) {
      if (!isRefunded(item)) continue;
      table.emit({EffectFired{seat, Result::Refunded}, Audience::Both, item.effect});
      for (int copy = 0; copy < item.copies; ++copy) stow(table, seat, item.effect);
    }
    std::erase_if(own.kit.running, isRefunded);
  }
}

}  // namespace srps
