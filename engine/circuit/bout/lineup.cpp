#include "circuit/bout/lineup.h"

namespace srps::circuit {
namespace {

void planCalls(const Content& content, Kit& kit) {
  const auto skillOf = [&](int ally) { return content.mates[kit.mates[ally]].skill; };
  if (!kit.mates.empty()) kit.skills[Call::First] = &content.skills[skillOf(0)];
  if (kit.mates.size() > 1) {
    kit.skills[Call::Second] = &content.skills[skillOf(1)];
    kit.skills[Call::Both] = unionOf(content.combos, skillOf(0), skillOf(1));
  }
  for (const Call call : every<Call>()) {
    if (kit.skills[call] != nullptr) kit.calls[call] = planOf(content, *kit.skills[call], kit.skillLevel);
  }
}

}  // namespace

Traits traitsOf(const Rules& rules, const Outfit& outfit) {
  Traits traits = wearersTraits(*rules.content, outfit.hands);
  for (const Passive& passive : outfit.passives) {
    for (const Grant& grant : passive.ability->grants)
      traits[grant.trait] += amountOf(grant, passive.percent);
  }
  for (const Trait shield : {Trait::RedShield, Trait::BlueShield})
    traits[shield] = rules.features[Feature::Guards] ? std::max(traits[shield] + outfit.shields, 0) : 0;
  return traits;
}

Kit kitOf(const Rules& rules, Outfit outfit) {
  Kit kit{std::move(outfit)};
  kit.traits = traitsOf(rules, kit);
  for (const Side side : every<Side>()) {
    for (const Throw sign : every<Throw>())
      kit.plans[side][sign] = planOf(rules, kit.hands, side, rules.content->stances[kit.stances[side][sign]]);
  }
  if (kit.knowsHeart) kit.joined = joinedPlansOf(rules, kit.hands);
  planCalls(*rules.content, kit);
  return kit;
}

Kit kitOf(const Rules& rules, const Foe& foe, int level, int lifePercent, std::vector<Passive> more) {
  const Content& content = *rules.content;
  if (foe.rule) more.insert(more.begin(), {&*foe.rule, content.percentAt(level)});
  Kit kit = kitOf(rules, {handsOf(content, foe.rings, level, rules.features), std::move(more),
                          std::max(foe.life * lifePercent / 100, 1)});
  kit.foe = &foe;
  if (rules.features[Feature::Elements]) {
    kit.resistances[foe.element] = foe.resistance;
    kit.resistances[oppositeOf(foe.element)] = -content.tuning.round.weakness;
  }
  return kit;
}

}  // namespace srps::circuit
