#include "circuit/bout/round.h"

#include <utility>

#include "circuit/bout/conditions.h"

namespace srps::circuit {
namespace {

constexpr auto seats = every<Seat>();

}  // namespace

BoutState freshState(const Lineup& lineup) {
  BoutState state;
  for (const Seat seat : seats) {
    for (int index = 0; index < sizeOf(lineup.crews[seat]); ++index) {
      const Kit& kit = lineup.crews[seat][index];
      state.corners[seat].crew[index] = {kit.life, kit.life, kit.traits[Trait::RedShield],
                                         kit.traits[Trait::BlueShield]};
    }
  }
  return state;
}

Round::Round(const Lineup& lineup, BoutState& state, Dice* dice, Events* events)
    : lineup_(lineup), content_(*lineup.content), state_(state), dice_(dice), events_(events) {
  takeStock();
}

/// Traits, and who is behind, are as they were when the round began, so that neither seat goes first.
void Round::takeStock() {
  for (const Seat seat : seats) {
    parts_[seat].traits = traitsOf({lineup_, state_}, seat);
    parts_[seat].isBehind = std::int64_t{corner(seat).fighter().life} * kit(other(seat)).life <
                            std::int64_t{corner(other(seat)).fighter().life} * kit(seat).life;
  }
}

void Round::open() {
  for (const Seat seat : seats) triggerOwn(seat, Primitive::Enter);
}

void Round::resolve(const Per<Seat, Keep>& keeps) {
  for (const Seat seat : seats) reveal(seat, keeps);

  for (const Seat seat : seats) ready(seat, parts_[seat].pulled, Role::PulledBack);
  for (const Seat seat : seats) followThrough(seat, parts_[seat].pulled);

  stage_ = Stage::Strikes;
  for (const Seat seat : seats) {
    if (parts_[seat].outcome != Outcome::Loss) ready(seat, parts_[seat].kept, Role::Kept);
  }
  for (const Seat seat : seats) {
    strikeWith(seat, parts_[seat].kept);
    strikeWith(seat, parts_[seat].pulled);
  }

  stage_ = Stage::Riders;
  applyRiders();
  stage_ = Stage::Conditions;
  for (const Seat seat : seats) trigger(seat, Primitive::Countdown);
  stage_ = Stage::Fatigue;
  for (const Seat seat : seats) tire(seat);
  stage_ = Stage::Falls;
  for (const Seat seat : seats) moveOn(seat, keeps);
  settleFalls();
  ++state_.round;
}

void Round::reveal(Seat seat, const Per<Seat, Keep>& keeps) {
  Part& part = parts_[seat];
  const Signs& signs = corner(seat).signs;
  part.kept.side = keeps[seat].hand;
  part.pulled.side = other(keeps[seat].hand);
  part.outcome = outcomeOf(signs[part.kept.side], corner(other(seat)).signs[keeps[other(seat)].hand]);
  part.kept.plan = &kit(seat).plans[part.kept.side][signs[part.kept.side]];
  if (lineup_.features[Feature::Guards] && part.traits[Trait::Unguarded] <= 0)
    part.pulled.plan = &kit(seat).plans[part.pulled.side][signs[part.pulled.side]];
  if (keeps[seat].dashes) part.evasion = Miss::Dashed;
  if (part.outcome == Outcome::Win) ++corner(seat).wins;
}

Round::Actor Round::actorOf(Seat seat, const Arm& arm, const Firing& firing) const {
  return {{seat, firing.ability, arm.side, firing.knuckle, firing.partner},
          content_.percentAt(firing.level),
          &firing,
          arm.plan->stancePercent};
}

bool Round::isReady(Seat seat, Side side, const Firing& firing) const {
  return firing.countdown == 0 || state_.corners[seat].footing.waits[side][firing.knuckle] == 0;
}

void Round::startCountdown(const Actor& actor) {
  if (actor.firing->countdown == 0 || !lineup_.features[Feature::Cadence]) return;
  const int pace = std::max(100 + traitOf(actor, Trait::Speed), 25);
  corner(actor.cause.seat).footing.waits[*actor.cause.hand][actor.firing->knuckle] =
      (actor.firing->countdown * 100 + pace - 1) / pace;
}

int Round::valueOf(Fact fact, const Actor& actor) const {
  const Part& part = parts_[actor.cause.seat];
  const Corner& own = state_.corners[actor.cause.seat];
  switch (fact) {
    case Fact::Round: return state_.round;
    case Fact::Won: return part.outcome == Outcome::Win ? 1 : 0;
    case Fact::Behind: return part.isBehind ? 1 : 0;
    case Fact::Wounded: return own.fighter().ceiling - own.fighter().life;
    case Fact::Afflicted: return afflictionsOf(content_, own.footing);
    case Fact::Dealt: return part.dealt;
    case Fact::Taken: return part.taken;
    case Fact::Links: return actor.firing != nullptr ? actor.firing->links : 0;
    case Fact::Charge:
      return actor.cause.knuckle != noKnuckle ? own.footing.charges[*actor.cause.hand][actor.cause.knuckle]
                                              : 0;
    default: return own.graveyard;
  }
}

bool Round::holds(const Rule& rule, const Actor& actor) const {
  return rule.when.holds([&](const Clause& clause) { return valueOf(clause.fact, actor); });
}

/// Settles which of the hand's rules work in this round, and sets their rings waiting.
void Round::ready(Seat seat, Arm& arm, Role role) {
  if (arm.plan == nullptr) return;
  for (int index = 0; index < sizeOf(arm.plan->firings); ++index) {
    const Firing& firing = arm.plan->firings[index];
    if (!isReady(seat, arm.side, firing)) continue;
    const Actor actor = actorOf(seat, arm, firing);
    for (std::size_t number = 0; number < firing.ability->rules.size(); ++number) {
      const Rule& rule = firing.ability->rules[number];
      if (rule.worksOn(Primitive::Strike, role) && holds(rule, actor)) arm.held[index][number] = true;
    }
    if (arm.held[index].any()) startCountdown(actor);
  }
}

template <class Visit>
void Round::forEachHeld(Seat seat, const Arm& arm, const Visit& visit) {
  if (arm.plan == nullptr) return;
  for (int index = 0; index < sizeOf(arm.plan->firings); ++index) {
    if (arm.held[index].none()) continue;
    const Firing& firing = arm.plan->firings[index];
    const Actor actor = actorOf(seat, arm, firing);
    for (std::size_t number = 0; number < firing.ability->rules.size(); ++number) {
      if (arm.held[index][number]) visit(firing.ability->rules[number], actor);
    }
  }
}

void Round::strikeWith(Seat seat, const Arm& arm) {
  forEachHeld(seat, arm, [&](const Rule& rule, const Actor& actor) {
    for (const Deed& deed : rule.deeds) {
      if (deed.does == Primitive::Strike) hit(deed, actor);
    }
  });
}

/// All that the hand's rules do but hit: a pulled-back hand's guard, or a kept one's riders.
void Round::followThrough(Seat seat, const Arm& arm) {
  forEachHeld(seat, arm, [&](const Rule& rule, const Actor& actor) { perform(rule, actor); });
}

void Round::triggerRings(Seat seat, const Arm& arm, Role role, Primitive event) {
  if (arm.plan == nullptr || !arm.plan->awaits[event]) return;
  for (const Firing& firing : arm.plan->firings) {
    if (!firing.ability->awaits[event] || !isReady(seat, arm.side, firing)) continue;
    const Actor actor = actorOf(seat, arm, firing);
    for (const Rule& rule : firing.ability->rules) {
      if (!rule.worksOn(event, role) || !holds(rule, actor)) continue;
      perform(rule, actor);
      startCountdown(actor);
    }
  }
}

/// The fighter's relic or rule, and then its conditions.
void Round::triggerOwn(Seat seat, Primitive event) {
  const auto run = [&](const Ability& ability, int percent) {
    if (!ability.awaits[event]) return;
    const Actor actor{{seat, &ability}, percent};
    for (const Rule& rule : ability.rules) {
      if (rule.on == event && holds(rule, actor)) perform(rule, actor);
    }
  };
  if (kit(seat).passive != nullptr) run(*kit(seat).passive, content_.percentAt(kit(seat).passiveLevel));
  for (int index = 0; index < sizeOf(content_.conditions); ++index) {
    if (const int amount = corner(seat).footing.conditions[index].amount; amount > 0)
      run(content_.conditions[index], 100 * amount);
  }
}

/// Only the round itself calls this, never a deed, so that what was triggered triggers nothing.
void Round::trigger(Seat seat, Primitive event) {
  triggerRings(seat, parts_[seat].kept, Role::Kept, event);
  triggerRings(seat, parts_[seat].pulled, Role::PulledBack, event);
  triggerOwn(seat, event);
}

void Round::applyRiders() {
  for (const Seat seat : seats) {
    if (parts_[seat].outcome == Outcome::Loss) continue;
    triggerOwn(seat, Primitive::Strike);
    endThoseSpentByStriking(content_, corner(seat).footing);
  }
  for (const Seat seat : seats) followThrough(seat, parts_[seat].kept);
  for (const Seat seat : seats) {
    if (const int healed = restore(seat, Stuff::Life, (parts_[seat].leeched + 50) / 100); healed > 0)
      tell({.kind = Primitive::Heal,
            .cause = {seat},
            .to = seat,
            .fighter = corner(seat).front,
            .amount = healed});
  }
  const Per<Seat, int> healed{{parts_[Seat::Player].healed, parts_[Seat::Foe].healed}};
  for (const Seat seat : seats) {
    if (parts_[seat].taken > 0) trigger(seat, Primitive::Damage);
    if (healed[seat] > 0) trigger(seat, Primitive::Heal);
  }
}

/// It takes from the whole crew, and from what healing can give back.
void Round::tire(Seat seat) {
  const RoundTuning& tuning = content_.tuning.round;
  const int percent = (state_.round - tuning.fatigueFrom + 1) * tuning.fatiguePercent;
  if (percent <= 0) return;
  for (int index = corner(seat).front; index < sizeOf(lineup_.crews[seat]); ++index) {
    Fighter& fighter = corner(seat).crew[index];
    const int lost = wound(fighter, (lineup_.crews[seat][index].life * percent + 99) / 100);
    fighter.ceiling -= lost;
    if (lost > 0)
      tell({.kind = Primitive::Fatigue, .cause = {seat}, .to = seat, .fighter = index, .amount = lost});
  }
  trigger(seat, Primitive::Fatigue);
}

void Round::moveOn(Seat seat, const Per<Seat, Keep>& keeps) {
  Corner& own = corner(seat);
  const Throw sign = own.signs[keeps[seat].hand];
  own.lastKept = sign;
  ++own.kept[sign];
  own.hasDashed = own.hasDashed || keeps[seat].dashes;
  own.footing.winded = keeps[seat].hand;
  if (parts_[seat].taken > 0 && parts_[seat].outcome != Outcome::Win)
    own.footing.lastHurtBy = corner(other(seat)).signs[keeps[other(seat)].hand];
  for (auto& waits : own.footing.waits.values) {
    for (int& wait : waits) wait = std::max(wait - 1, 0);
  }
  age(own.footing);
}

/// A rule on a fall or an entrance may fell someone else, so it goes round until nobody does.
void Round::settleFalls() {
  for (bool hasFallen = true; std::exchange(hasFallen, false);) {
    for (const Seat seat : seats) {
      for (int index = 0; index < sizeOf(lineup_.crews[seat]); ++index) {
        if (corner(seat).crew[index].life > 0 || std::exchange(corner(seat).crew[index].hasFallen, true))
          continue;
        hasFallen = true;
        tell({.kind = Primitive::Fall, .cause = {other(seat)}, .to = seat, .fighter = index});
        ++corner(other(seat)).graveyard;
        triggerOwn(other(seat), Primitive::Fall);
      }
      hasFallen = stepUp(seat) || hasFallen;
    }
  }
}

/// Returns whether the next of the crew took the place of one that fell.
bool Round::stepUp(Seat seat) {
  Corner& own = corner(seat);
  if (!own.isBeaten()) return false;
  while (own.isBeaten() && own.front + 1 < sizeOf(lineup_.crews[seat])) ++own.front;
  if (own.isBeaten()) return false;
  own.footing = {};
  tell({.kind = Primitive::Enter, .cause = {seat}, .to = seat, .fighter = own.front});
  triggerOwn(seat, Primitive::Enter);
  return true;
}

}  // namespace srps::circuit
