#include "circuit/bout/lineup.h"

namespace srps::circuit {
namespace {

void complete(const Arena& arena, Kit& kit, int shields) {
  const Content& content = *arena.content;
  kit.traits = wearersTraits(content, kit.hands);
  if (kit.passive != nullptr) {
    for (const Grant& grant : kit.passive->grants)
      kit.traits[grant.trait] += amountOf(grant, content.percentAt(kit.passiveLevel));
  }
  for (const Trait shield : {Trait::RedShield, Trait::BlueShield})
    kit.traits[shield] = arena.features[Feature::Guards] ? std::max(kit.traits[shield] + shields, 0) : 0;
  for (const Side side : every<Side>()) {
    for (const Throw sign : every<Throw>())
      kit.plans[side][sign] = planOf(content, arena.features, kit.hands[side], sign);
  }
}

}  // namespace

Kit kitOf(const Arena& arena, const Hands& hands, const Ability* relic) {
  Kit kit;
  kit.hands = hands;
  kit.life = arena.content->tuning.life;
  kit.passive = relic;
  complete(arena, kit, arena.content->tuning.shields);
  return kit;
}

Kit kitOf(const Arena& arena, const Foe& foe, int level, int lifePercent) {
  Kit kit;
  kit.foe = &foe;
  kit.hands = handsOf(*arena.content, foe.rings, level, arena.features);
  kit.life = std::max(foe.life * lifePercent / 100, 1);
  kit.passive = foe.rule ? &*foe.rule : nullptr;
  kit.passiveLevel = level;
  if (arena.features[Feature::Elements]) {
    kit.resistances[foe.element] = foe.resistance;
    kit.resistances[oppositeOf(foe.element)] = -arena.content->tuning.round.weakness;
  }
  complete(arena, kit, 0);
  return kit;
}

}  // namespace srps::circuit
