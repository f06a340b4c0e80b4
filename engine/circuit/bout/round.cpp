#include "circuit/bout/round.h"

#include "circuit/bout/conditions.h"

namespace srps::circuit {

BoutState freshState(const Lineup& lineup) {
  BoutState state;
  for (const Seat seat : every<Seat>()) {
    for (int index = 0; index < sizeOf(lineup.crews[seat]); ++index) {
      const Kit& kit = lineup.crews[seat][index];
      state.corners[seat].crew[index] = {kit.life, kit.life, kit.traits[Trait::RedShield],
                                         kit.traits[Trait::BlueShield]};
    }
  }
  return state;
}

Round::Round(const Lineup& lineup, BoutState& state, Dice* dice, Events* events)
    : lineup_(lineup),
      content_(*lineup.content),
      state_(state),
      dice_(dice),
      events_(events),
      seats_{state.first, other(state.first)} {
  takeStock();
}

/// Traits, and who is behind, are as they were when the round began, so that neither seat goes first.
void Round::takeStock() {
  gatherTraits();
  for (const Seat seat : seats_) {
    parts_[seat].isBehind = std::int64_t{corner(seat).fighter().life} * kit(other(seat)).life <
                            std::int64_t{corner(other(seat)).fighter().life} * kit(seat).life;
    isHushed_ = isHushed_ || parts_[seat].traits[Trait::Hush] > 0;
  }
}

void Round::gatherTraits() {
  for (const Seat seat : seats_) {
    parts_[seat].traits = traitsOf({lineup_, state_}, seat);
    if (const Plan* skill = parts_[seat].skill().plan) parts_[seat].traits += skill->traits;
  }
}

void Round::open() {
  for (const Seat seat : seats_) triggerOwn(seat, Primitive::Enter);
}

void Round::resolve(const Per<Seat, Keep>& keeps) {
  for (const Seat seat : seats_) reveal(seat, keeps);
  guard();
  stage_ = Stage::Strikes;
  strike();
  stage_ = Stage::Riders;
  applyRiders();
  for (const Seat seat : seats_) settleCall(seat, keeps[seat].call);
  stage_ = Stage::Conditions;
  for (const Seat seat : seats_) trigger(seat, Primitive::Countdown);
  for (const Seat seat : seats_) spill(seat);
  stage_ = Stage::Fatigue;
  for (const Seat seat : seats_) tire(seat);
  stage_ = Stage::Falls;
  for (const Seat seat : seats_) moveOn(seat, keeps);
  for (const Seat seat : seats_) {
    Signs& signs = corner(seat).signs;
    if (corner(seat).isJoined()) signs[other(keeps[seat].hand)] = victimOf(signs[keeps[seat].hand]);
  }
  settleFalls();
  ++state_.round;
}

void Round::reveal(Seat seat, const Per<Seat, Keep>& keeps) {
  const BoutView bout{lineup_, state_};
  const Keep keep = keeps[seat];
  const Signs& signs = corner(seat).signs;
  Part& part = parts_[seat];
  part.outcome = outcomeOf(signs[keep.hand], corner(other(seat)).signs[keeps[other(seat)].hand]);
  if (part.outcome == Outcome::Win) ++corner(seat).wins;

  const Side back = other(keep.hand);
  part.arms[0] = {keep.hand, Role::Kept, &bout.plan(seat, keep.hand, signs[keep.hand])};
  if (corner(seat).isJoined()) {
    part.arms[1] = {back, Role::Kept, &bout.plan(seat, back, signs[back])};
  } else if (lineup_.features[Feature::Guards] && part.traits[Trait::Unguarded] <= 0) {
    part.arms[1] = {back, Role::PulledBack, &bout.plan(seat, back, signs[back])};
  }
  if (keep.call != Call::Nobody) {
    part.arms[2].plan = &kit(seat).calls[keep.call];
    if (part.skill().plan->traits[Trait::Taunt] > 0) part.evasion = Miss::Taunted;
  }
  if (keep.dashes) part.evasion = Miss::Dashed;
}

/// A crew's skill goes with the guards, and what it does to either side's traits counts at once.
void Round::guard() {
  for (const Seat seat : seats_) {
    for (Arm& arm : parts_[seat].arms) {
      if (arm.role == Role::PulledBack) ready(seat, arm);
    }
  }
  for (const Seat seat : seats_) {
    for (const Arm& arm : parts_[seat].arms) followThrough(seat, arm);
  }
  if (parts_[Seat::Player].skill().plan != nullptr || parts_[Seat::Foe].skill().plan != nullptr)
    gatherTraits();
}

void Round::strike() {
  for (const Seat seat : seats_) {
    for (Arm& arm : parts_[seat].arms) {
      if (arm.role == Role::Kept && parts_[seat].outcome != Outcome::Loss) ready(seat, arm);
    }
  }
  for (const Seat seat : seats_) {
    for (const Arm& arm : parts_[seat].arms) strikeWith(seat, arm);
  }
}

Round::Actor Round::actorOf(Seat seat, const Arm& arm, const Firing& firing) const {
  return {{seat, firing.ability, arm.side, firing.knuckle, firing.partner},
          content_.percentAt(firing.level),
          &firing,
          arm.plan->stancePercent,
          arm.role == Role::Kept};
}

bool Round::isReady(Seat seat, const Arm& arm, const Firing& firing) const {
  if (isHushed_ && firing.colour == RingColour::Blue) return false;
  return firing.countdown == 0 || state_.corners[seat].footing.waits[*arm.side][firing.knuckle] == 0;
}

/// The halves of a fused ring share the longer of their countdowns.
void Round::startCountdown(const Actor& actor) {
  if (actor.firing->countdown == 0 || !lineup_.features[Feature::Cadence]) return;
  const int pace = std::max(100 + traitOf(actor, Trait::Speed), 25);
  int& wait = corner(actor.cause.seat).footing.waits[*actor.cause.hand][actor.firing->knuckle];
  wait = std::max(wait, (actor.firing->countdown * 100 + pace - 1) / pace);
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
    case Fact::Missing: return kit(actor.cause.seat).life - own.fighter().life;
    case Fact::Shields: return own.fighter().redShield + own.fighter().blueShield;
    case Fact::Suffering: return afflictionsOf(content_, state_.corners[other(actor.cause.seat)].footing);
    default: return own.graveyard;
  }
}

bool Round::holds(const Rule& rule, const Actor& actor) const {
  return rule.when.holds([&](const Clause& clause) { return valueOf(clause.fact, actor); });
}

template <class Visit>
void Round::forEachHeld(Seat seat, const Arm& arm, const Visit& visit) {
  if (arm.plan == nullptr) return;
  for (int index = 0; index < sizeOf(arm.plan->firings); ++index) {
    if (arm.held[index] == 0) continue;
    const Firing& firing = arm.plan->firings[index];
    const Actor actor = actorOf(seat, arm, firing);
    for (std::size_t number = 0; number < firing.ability->rules.size(); ++number) {
      if ((arm.held[index] >> number & 1U) != 0) visit(firing.ability->rules[number], actor);
    }
  }
}

/// Settles which of the arm's rules work in this round, and then sets their rings waiting.
void Round::ready(Seat seat, Arm& arm) {
  if (arm.plan == nullptr) return;
  for (int index = 0; index < sizeOf(arm.plan->firings); ++index) {
    const Firing& firing = arm.plan->firings[index];
    if (!isReady(seat, arm, firing)) continue;
    for (std::size_t number = 0; number < firing.ability->rules.size(); ++number) {
      const Rule& rule = firing.ability->rules[number];
      if (rule.worksOn(Primitive::Strike, arm.role) && holds(rule, actorOf(seat, arm, firing)))
        arm.held[index] |= 1U << number;
    }
  }
  forEachHeld(seat, arm, [&](const Rule&, const Actor& actor) { startCountdown(actor); });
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

void Round::triggerRings(Seat seat, const Arm& arm, Primitive event) {
  if (arm.plan == nullptr || !arm.plan->awaits[event]) return;
  for (const Firing& firing : arm.plan->firings) {
    if (!firing.ability->awaits[event] || !isReady(seat, arm, firing)) continue;
    const Actor actor = actorOf(seat, arm, firing);
    for (const Rule& rule : firing.ability->rules) {
      if (!rule.worksOn(event, arm.role) || !holds(rule, actor)) continue;
      perform(rule, actor);
      startCountdown(actor);
    }
  }
}

/// The fighter's passives, and then its conditions.
void Round::triggerOwn(Seat seat, Primitive event) {
  const auto run = [&](const Ability& ability, int percent) {
    if (!ability.awaits[event]) return;
    const Actor actor{{seat, &ability}, percent};
    for (const Rule& rule : ability.rules) {
      if (rule.on == event && holds(rule, actor)) perform(rule, actor);
    }
  };
  for (const Passive& passive : kit(seat).passives) run(*passive.ability, passive.percent);
  for (int index = 0; index < sizeOf(content_.conditions); ++index) {
    if (const int amount = corner(seat).footing.conditions[index].amount; amount > 0)
      run(content_.conditions[index], 100 * amount);
  }
}

/// Only the round itself calls this, never a deed, so that what was triggered triggers nothing.
void Round::trigger(Seat seat, Primitive event) {
  for (const Arm& arm : parts_[seat].arms) triggerRings(seat, arm, event);
  triggerOwn(seat, event);
}

void Round::applyRiders() {
  for (const Seat seat : seats_) {
    if (parts_[seat].outcome != Outcome::Loss) endThoseSpentByStriking(content_, corner(seat).footing);
  }
  for (const Seat seat : seats_) {
    if (parts_[seat].outcome != Outcome::Loss) triggerOwn(seat, Primitive::Strike);
  }
  for (const Seat seat : seats_) {
    for (const Arm& arm : parts_[seat].arms) {
      if (arm.role == Role::Kept) followThrough(seat, arm);
    }
  }
  for (const Seat seat : seats_) {
    if (const int healed = restore(seat, Stuff::Life, (parts_[seat].leeched + 50) / 100); healed > 0)
      tell({.kind = Primitive::Heal,
            .cause = {seat},
            .to = seat,
            .fighter = corner(seat).front,
            .amount = healed});
  }
  const Per<Seat, int> healed{{parts_[Seat::Player].healed, parts_[Seat::Foe].healed}};
  for (const Seat seat : seats_) {
    if (parts_[seat].taken > 0) trigger(seat, Primitive::Damage);
    if (healed[seat] > 0) trigger(seat, Primitive::Heal);
  }
}

}  // namespace srps::circuit
