#include "classic/kit/build.h"

#include <numeric>

namespace srps {
namespace {

int weightOn(const Content& content, SkillSet skills, Axis axis) {
  int weight = 0;
  for (const EffectId skill : skills) weight += content[skill].radar[axis];
  return weight;
}

int surchargeOn(const Content& content, SeatKind buyer) {
  return buyer == SeatKind::Player ? content.leafSurcharge : 0;
}

bool hasParentOf(const Content& content, SkillSet skills, EffectId skill) {
  return !content[skill].parent || skills.has(*content[skill].parent);
}

}  // namespace

int costOf(const Content& content, SkillSet skills, SeatKind buyer) {
  const int leaves = (skills & content.index.leaves).size();
  int cost = surchargeOn(content, buyer) * leaves * (leaves - 1) / 2;
  for (int level = 0; level < sizeOf(content.skillCosts); ++level)
    cost += content.skillCosts[level] * (skills & content.index.levels[level]).size();
  return cost;
}

int priceOf(const Content& content, SkillSet skills, EffectId skill, SeatKind buyer) {
  const int price = content.skillCosts[content[skill].level - 1];
  if (!content.index.leaves.has(skill)) return price;
  skills.remove(skill);
  return price + surchargeOn(content, buyer) * (skills & content.index.leaves).size();
}

Verdict judgePurchase(const Content& content, std::span<const Tree> trees, SkillSet skills, int points,
                      EffectId skill) {
  if (static_cast<int>(skill) >= content.skillCount || !contains(trees, *content[skill].tree)) {
    return Refusal{msg("That skill is not in your trees.")};
  }
  if (skills.has(skill)) return Refusal{msg("You already have this skill.")};
  if (!hasParentOf(content, skills, skill)) return Refusal{msg("Add the skill above it first.")};
  if (costOf(content, skills) + priceOf(content, skills, skill) > points)
    return Refusal{msg("You do not have enough points.")};
  return {};
}

SkillSet purchasable(const Content& content, std::span<const Tree> trees, SkillSet skills, int points,
                     SeatKind buyer) {
  const int left = points - costOf(content, skills, buyer);
  SkillSet inTrees;
  for (const Tree tree : trees) inTrees = inTrees | skillsOf(content, tree);
  SkillSet reachable = content.index.roots;
  for (const EffectId skill : skills) reachable = reachable | content.index.children[indexOf(skill)];
  SkillSet open;
  for (const SkillSet level : content.index.levels) {
    const SkillSet offered = (level & reachable & inTrees) - skills;
    if (!offered.empty() && priceOf(content, skills, *offered.begin(), buyer) <= left) open = open | offered;
  }
  return open;
}

SkillSet withPathTo(const Content& content, SkillSet skills, EffectId skill) {
  for (std::optional<EffectId> step = skill; step; step = content[*step].parent) skills.add(*step);
  return skills;
}

SkillSet withoutBranch(const Content& content, SkillSet skills, EffectId skill) {
  skills.remove(skill);
  for (const EffectId other : skills) {
    if (!hasParentOf(content, skills, other)) skills.remove(other);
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
