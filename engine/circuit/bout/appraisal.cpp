#include "circuit/bout/round.h"

namespace srps::circuit {

template <class Visit>
void Round::forEachReady(Seat seat, Side side, const Plan& plan, const Visit& visit) {
  const Arm arm{side, Role::Kept, &plan};
  for (const Firing& firing : plan.firings) {
    if (!isReady(seat, arm, firing)) continue;
    const Actor actor = actorOf(seat, arm, firing);
    for (const Rule& rule : firing.ability->rules) visit(rule, actor);
  }
}

int Round::appraiseStrike(Seat seat, Side side, const Plan& plan) {
  stage_ = Stage::Strikes;
  const int target = corner(other(seat)).front;
  int total = 0;
  forEachReady(seat, side, plan, [&](const Rule& rule, const Actor& actor) {
    if (!rule.worksOn(Primitive::Strike, Role::Kept) || !holds(rule, actor)) return;
    for (const Deed& deed : rule.deeds) {
      if (deed.does != Primitive::Strike) continue;
      const Working working = against(aimed(deed, actor), actor, target);
      total = std::min(total + working.total, mostAmount);
      if (events_ == nullptr || working.base == 0) continue;
      tell({.cause = actor.cause,
            .to = other(seat),
            .fighter = target,
            .amount = working.total,
            .colour = actor.firing->colour,
            .deed = &deed,
            .working = working});
    }
  });
  return total;
}

/// What a rule restores or sends back, as if there were room for it all.
int Round::appraiseGuard(const Rule& rule, const Actor& actor) {
  int total = 0;
  for (const Deed& deed : rule.deeds) {
    if (deed.does != Primitive::Heal && (deed.does != Primitive::Damage || deed.to == Target::Self)) continue;
    const Working working = scaled(deed, actor);
    total = std::min(total + working.total, mostAmount);
    tell({.kind = deed.does,
          .cause = actor.cause,
          .to = deed.to == Target::Self ? actor.cause.seat : other(actor.cause.seat),
          .amount = working.total,
          .what = deed.what,
          .deed = &deed,
          .working = working});
  }
  return total;
}

int Round::appraiseGuard(Seat seat, Side side, const Plan& plan) {
  if (!lineup_.features[Feature::Guards] || parts_[seat].traits[Trait::Unguarded] > 0) return 0;
  const RoundTuning& tuning = content_.tuning.round;
  stage_ = Stage::Guards;
  parts_[seat].taken = tuning.ordinaryBlow;
  parts_[seat].arms[1].plan = &plan;
  int total = guardTraitOf(seat, Trait::Armour) * tuning.ordinaryHits +
              (std::min(guardTraitOf(seat, Trait::Dodge), tuning.mostDodge) * tuning.ordinaryBlow + 50) / 100;
  forEachReady(seat, side, plan, [&](const Rule& rule, const Actor& actor) {
    if (rule.worksOn(Primitive::Strike, Role::PulledBack) ||
        rule.worksOn(Primitive::Damage, Role::PulledBack))
      total = std::min(total + appraiseGuard(rule, actor), mostAmount);
  });
  return total;
}

}  // namespace srps::circuit
