#include "circuit/advice/judge.h"

#include <cmath>
#include <utility>

namespace srps::circuit {
namespace {

// Every weight here is an estimate.
constexpr float roundsInABout = 6;
/// The share of rounds in which the player is hit.
constexpr float exposure = 0.45F;

float share(int percent) { return real(std::clamp(percent, 0, 100)) / 100; }
float raised(int percent) { return real(std::max(100 + percent, 0)) / 100; }

/// How often a rule works, for each round that its hand is in that stance.
float frequencyOf(const Rule& rule) {
  constexpr Per<Role, float> ofHand{{1, 1, 2}};
  float times = rule.picksOne ? 1 / real(sizeOf(rule.deeds)) : 1;
  for (const Clause& clause : rule.when.all) times *= clause.every > 1 ? 1 / real(clause.every) : 0.5F;
  switch (rule.on) {
    case Primitive::Strike:
    case Primitive::Countdown: return times * ofHand[rule.hand];
    case Primitive::Damage:
    case Primitive::Heal: return times * ofHand[rule.hand] * exposure;
    case Primitive::Enter: return times / roundsInABout;
    default: return times * ofHand[rule.hand] / roundsInABout;
  }
}

/// The share of its turns for which a ring is ready.
float readinessOf(const Firing& firing, int speed) {
  constexpr std::array byWait{1.0F, 1.0F, 0.92F, 0.76F, 0.64F, 0.55F, 0.48F};
  const int pace = std::max(100 + speed, 25);
  return byWait[std::min((firing.countdown * 100 + pace - 1) / pace, sizeOf(byWait) - 1)];
}

}  // namespace

Judge::Judge(Sight sight, Outfit outfit)
    : rules_(sight.rules()),
      outfit_(std::move(outfit)),
      ofPassives_(traitsOf(rules_, {{}, outfit_.passives, 1, 1000})),
      graveyard_(sight.run.graveyard()),
      blow_(real(sight.content.percentAt(sight.depth().foeLevel)) * raised(sight.depth().foePower) / 9),
      strike_(real(sight.depth().foeLife) / 10 + 8) {
  for (const Trait shield : {Trait::RedShield, Trait::BlueShield})
    ofPassives_[shield] += outfit_.shields - 1000;
  wear(std::exchange(outfit_.hands, {}));
}

void Judge::wear(const Hands& hands) {
  Traits wearers = wearersTraits(*rules_.content, hands);
  wearers += ofPassives_;
  for (const Side side : every<Side>()) worths_[side] = worthOf(hands, side, wearers);
  outfit_.hands = hands;
  score_ = scoreWith(hands);
}

float Judge::amountOf(Fact fact, const Source& source) const {
  switch (fact) {
    case Fact::Dealt: return strike_;
    case Fact::Charge: return strike_ / 7;
    case Fact::Taken: return blow_;
    case Fact::Links: return real(source.links);
    case Fact::Graveyard: return real(graveyard_ + 5);
    case Fact::Shields:
      return real(std::max(source.traits[Trait::RedShield] + source.traits[Trait::BlueShield], 0)) * 0.7F;
    case Fact::Missing: return 35;
    case Fact::Round: return roundsInABout / 2;
    default: return 1.3F;
  }
}

Worth Judge::worthOf(const Condition& condition, float amount) const {
  if (condition.isBoon) return {amount * strike_ / 7, 0};
  if (condition.rules.empty()) return {0, blow_ * (condition.endsOnStriking ? 0.16F : 0.05F)};
  return {amount * (condition.rounds > 0 ? 1.7F : 2.2F), 0};
}

Worth Judge::worthOf(const Deed& deed, const Rule& rule, const Source& source) const {
  const Traits& traits = source.traits;
  float amount = (real(deed.amount) + real(deed.dice * (deed.sides + 1)) / 2);
  if (!deed.isFlat) amount *= source.level * (deed.isAnEcho() ? 1 : source.strength);
  if (deed.of) amount *= amountOf(*deed.of, source) / 100;
  switch (deed.does) {
    case Primitive::Strike:
      amount *=
          (1 + share(traits[Trait::Crit] + (source.isRed ? std::max(traits[Trait::Speed], 0) * 3 / 10 : 0))) *
          (1 + share(traits[Trait::Spread]) / 3) * (1 + share(traits[Trait::Pierce]) / 12) *
          (rule.hand == Role::Kept ? raised(traits[Trait::Force] + std::min(traits[Trait::Stamina], 50) / 2)
                                   : 1);
      return {amount, amount * share(traits[Trait::Leech]) * 0.6F};
    case Primitive::Damage:
    case Primitive::Fatigue: return deed.to == Target::Self ? Worth{0, -amount} : Worth{amount, 0};
    case Primitive::Heal:
      if (deed.what != Stuff::Life) return {0, amount * 0.25F};
      amount *= raised(traits[Trait::Mending]);
      return {amount * real(traits[Trait::Overflow]) / 250, amount * 0.55F};
    case Primitive::Enter: return worthOf(rules_.content->conditions[deed.condition], amount);
    case Primitive::Fall: return {strike_ * share(static_cast<int>(amount)), 0};
    case Primitive::Supply: return {deed.what == Stuff::Gems ? amount / 12 : 0, 0};
    default: return {0.3F, blow_ / 40};
  }
}

Worth Judge::worthOf(const Ability& ability, const Source& source) const {
  Worth worth;
  for (const Rule& rule : ability.rules) {
    if (rule.hand == Role::PulledBack && !rules_.features[Feature::Guards]) continue;
    for (const Deed& deed : rule.deeds) worth = worth + worthOf(deed, rule, source) * frequencyOf(rule);
  }
  return worth;
}

Worth Judge::worthOf(const Plan& plan, const Traits& wearers) const {
  const auto guarding = [&](Trait trait) {
    return (rules_.features[Feature::Guards] ? plan.traits[trait] : 0) + wearers[trait];
  };
  Worth worth{0, exposure * (std::min(real(guarding(Trait::Armour)) * 3, blow_ * 0.7F) +
                             blow_ * share(std::min(guarding(Trait::Dodge), 60)))};
  for (const Firing& firing : plan.firings) {
    if (wearers[Trait::Hush] > 0 && firing.colour == RingColour::Blue) continue;
    Traits traits = firing.traits;
    traits += wearers;
    const float strength = real(plan.stancePercent) / 100 * raised(traits[Trait::Power]);
    const float readiness = rules_.features[Feature::Cadence] ? readinessOf(firing, traits[Trait::Speed]) : 1;
    worth = worth + worthOf(*firing.ability, {traits, real(rules_.content->percentAt(firing.level)) / 100,
                                              strength, firing.links, firing.colour == RingColour::Red}) *
                        readiness;
  }
  return worth;
}

/// A player throws the better signs more often.
Worth Judge::worthOf(const Hands& hands, Side side, const Traits& wearers) const {
  Worth sum;
  Worth best;
  for (const int stance : outfit_.stances[side].values) {
    const Worth worth = worthOf(planOf(rules_, hands, side, rules_.content->stances[stance]), wearers);
    sum = sum + worth;
    best = {std::max(best.offence, worth.offence), std::max(best.defence, worth.defence)};
  }
  return sum * 0.3F + best * 0.1F;
}

Worth Judge::worthWith(const Hands& hands) const {
  Traits wearers = wearersTraits(*rules_.content, hands);
  wearers += ofPassives_;
  Per<Side, Worth> each = worths_;
  for (const Side side : every<Side>()) {
    if (hands[side] != outfit_.hands[side]) each[side] = worthOf(hands, side, wearers);
  }
  Worth worth = (each[Side::Left] + each[Side::Right]) * 0.5F;
  // Each hand is winded in turn, so the weaker matters a little more.
  worth.offence -= std::abs(each[Side::Left].offence - each[Side::Right].offence) / 20;
  for (const Passive& passive : outfit_.passives)
    worth = worth + worthOf(*passive.ability, {wearers, real(passive.percent) / 100});
  const int shields = rules_.features[Feature::Guards]
                          ? std::max(wearers[Trait::RedShield], 0) + std::max(wearers[Trait::BlueShield], 0)
                          : 0;
  const float once = real(shields) * 0.8F + (wearers[Trait::Dash] > 0 ? blow_ * 0.7F : 0) +
                     real(std::min(wearers[Trait::Revive], 50)) / 6;
  worth.defence += once / roundsInABout + (wearers[Trait::Hush] > 0 ? blow_ * exposure / 2 : 0);
  return worth;
}

float Judge::scoreWith(const Hands& hands) const {
  const Worth worth = worthWith(hands);
  const float threat = blow_ * exposure;
  // Defence beyond what foes can deal is worth less and less.
  const float defence =
      worth.defence > 0 ? worth.defence * 3 * threat / (worth.defence + 3 * threat) : worth.defence;
  return worth.offence * std::max(1 + defence / threat, 0.1F);
}

std::optional<Spot> bestSpotFor(const Content& content, const Judge& judge, const Ring& ring) {
  std::optional<Spot> best;
  for (int place = 0; place < 2 * knuckleCount; ++place) {
    const auto side = static_cast<Side>(place / knuckleCount);
    Hands hands = judge.hands();
    if (std::exchange(hands[side][place % knuckleCount], ring) || !isWellWorn(content, hands[side])) continue;
    const float score = judge.scoreWith(hands);
    if (!best || score > best->score) best = {{side, place % knuckleCount}, score};
  }
  return best;
}

}  // namespace srps::circuit
