#include "classic/content/effect_index.h"

namespace srps {
namespace {

void addSkill(EffectIndex& index, EffectId id, const Effect& skill) {
  index.trees[*skill.tree].add(id);
  index.children.emplace_back();
  if (skill.parent) index.children[indexOf(*skill.parent)].add(id);
  index.levels[skill.level - 1].add(id);
  if (skill.cooldown) index.actives.add(id);
  if (skill.passiveForNpc) index.passiveForNpc.add(id);
  if (skill.coolsByRounds()) index.coolingByRounds.add(id);
  if (skill.replaces) index.replacing.add(id);
  if (!skill.loadout.empty()) index.withLoadout.add(id);
  if (skill.blocks) index.countering[*skill.blocks].add(id);
  if (skill.turns) index.countering[*skill.turns].add(id);
  for (const Number number : every<Number>()) {
    if (skill.numbers[number] > 0 || (skill.bonus && skill.bonus->numbers[number] > 0))
      index.withNumber[number].add(id);
  }
}

void addPowerup(EffectIndex& index, EffectId id, const Effect& powerup) {
  const Sources needed =
      (powerup.tree ? sourceBit(*powerup.tree) : universalSource) | (powerup.jessie ? jessieSource : 0);
  for (Sources sources = 0; sources < index.pools.size(); ++sources) {
    if ((sources & needed) == needed) index.pools[sources][powerup.tier].push_back(id);
  }
}

SkillSet boostersOf(const Effect& boosted, std::span<const Effect> effects) {
  SkillSet boosters;
  for (std::size_t place = 0; place < effects.size(); ++place) {
    if (boosted.answersTo(effects[place].boosts)) boosters.add(static_cast<EffectId>(place));
  }
  return boosters;
}

}  // namespace

EffectIndex indexEffects(std::span<const Effect> effects, int topLevel) {
  EffectIndex index;
  index.levels.resize(topLevel);
  for (std::size_t place = 0; place < effects.size(); ++place) {
    const auto id = static_cast<EffectId>(place);
    const Effect& effect = effects[place];
    index.originals.push_back(effect.replaces ? index.originals[indexOf(*effect.replaces)] : id);
    index.boosters.push_back(boostersOf(effect, effects));
    if (effect.isSkill()) {
      addSkill(index, id, effect);
    } else {
      addPowerup(index, id, effect);
    }
  }
  index.roots = index.levels.front();
  index.leaves = index.levels.back();
  return index;
}

}  // namespace srps
