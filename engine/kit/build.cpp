#include "kit/build.h"

#include <numeric>

namespace srps {
namespace {

int weightOn(const Content& content, SkillSet skills, Axis axis) {
  int weight = 0;
  for (const EffectId skill : skills) weight += content[skill].radar[axis];
  return weight;
}

}  // namespace

SkillSet skillsOf(const Content& content, Tree tree) {
  SkillSet skills;
  for (int index = 0; index < content.skillCount; ++index) {
    if (content.effects[index].tree == tree) skills.add(static_cast<EffectId>(index));
  }
  return skills;
}

bool hasRoot(const Content& content, SkillSet skills, Tree tree) {
  return std::ranges::any_of(
      skills, [&](EffectId skill) { return content[skill].level == 1 && content[skill].tree == tree; });
}

SkillSet workingSkills(const Content& content, SkillSet skills) {
  SkillSet working = skills;
  for (const EffectId skill : skills) {
    if (content[skill].replaces) working.remove(*content[skill].replaces);
  }
  return working;
}

int costOf(const Content& content, EffectId skill) { return content.skillCosts[content[skill].level - 1]; }

int costOf(const Content& content, SkillSet skills) {
  int cost = 0;
  for (const EffectId skill : skills) cost += costOf(content, skill);
  return cost;
}

Verdict judgePurchase(const Content& content, std::span<const Tree> trees, SkillSet skills, int points,
                      EffectId skill) {
  if (static_cast<int>(skill) >= content.skillCount || !contains(trees, *content[skill].tree)) {
    return Refusal{"That skill is not in your trees."};
  }
  if (skills.has(skill)) return Refusal{"You already have this skill."};
  if (content[skill].parent && !skills.has(*content[skill].parent))
    return Refusal{"Add the skill above it first."};
  if (costOf(content, skills) + costOf(content, skill) > points)
    return Refusal{"You do not have enough points."};
  return {};
}

SkillSet purchasable(const Content& content, std::span<const Tree> trees, SkillSet skills, int points) {
  SkillSet open;
  for (int index = 0; index < content.skillCount; ++index) {
    const auto skill = static_cast<EffectId>(index);
    if (!judgePurchase(content, trees, skills, points, skill)) open.add(skill);
  }
  return open;
}

SkillSet withoutBranch(const Content& content, SkillSet skills, EffectId skill) {
  skills.remove(skill);
  for (const EffectId other : skills) {
    if (content[other].parent && !skills.has(*content[other].parent)) skills.remove(other);
  }
  return skills;
}

Per<Axis, int> radarOf(const Content& content, SkillSet skills) {
  Per<Axis, int> radar;
  for (const Axis axis : every<Axis>()) {
    Per<Tree, int> whole;
    for (const Tree tree : every<Tree>()) whole[tree] = weightOn(content, skillsOf(content, tree), axis);
    const int bestTwo =
        std::reduce(whole.values.begin(), whole.values.end()) - std::ranges::min(whole.values);
    radar[axis] = weightOn(content, skills, axis) * 100 / std::max(bestTwo, 1);
  }
  return radar;
}

}  // namespace srps
