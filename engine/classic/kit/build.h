#pragma once

#include <span>

#include "classic/content/content.h"
#include "classic/kit/kit.h"
#include "text/refusal.h"

// The rules of the skill trees.
namespace srps {

inline SkillSet skillsOf(const Content& content, Tree tree) { return content.index.trees[tree]; }

inline bool hasRoot(const Content& content, SkillSet skills, Tree tree) {
  return !(skills & content.index.roots & skillsOf(content, tree)).empty();
}

inline bool hasBonus(const Content& content, SkillSet skills, EffectId skill) {
  const std::optional<Bonus>& bonus = content[skill].bonus;
  return bonus && !(skills & content.index.levels[1] & skillsOf(content, bonus->partner)).empty();
}

/// One of the numbers of a skill in that build, whose bonus may change it.
inline int numberIn(const Content& content, SkillSet skills, EffectId skill, Number number) {
  const int boosted = hasBonus(content, skills, skill) ? content[skill].bonus->numbers[number] : 0;
  return boosted != 0 ? boosted : content[skill].numbers[number];
}

/// The skills less those that another of them replaces.
inline SkillSet workingSkills(const Content& content, SkillSet skills) {
  for (const EffectId skill : skills& content.index.replacing) skills.remove(*content[skill].replaces);
  return skills;
}

/// The same in whatever order the skills were bought. Only the player pays the surcharge on leaves.
int costOf(const Content& content, SkillSet skills, SeatKind buyer = SeatKind::Player);

/// What adding the skill to `skills` costs or, if it is among them, what giving it up alone refunds.
int priceOf(const Content& content, SkillSet skills, EffectId skill, SeatKind buyer = SeatKind::Player);

/// For the player. `points` is all that has been earned, spent or not.
Verdict judgePurchase(const Content& content, std::span<const Tree> trees, SkillSet skills, int points,
                      EffectId skill);
SkillSet purchasable(const Content& content, std::span<const Tree> trees, SkillSet skills, int points,
                     SeatKind buyer = SeatKind::Player);

/// With the skill and everything above it.
SkillSet withPathTo(const Content& content, SkillSet skills, EffectId skill);

/// Without the skill and everything below it.
SkillSet withoutBranch(const Content& content, SkillSet skills, EffectId skill);

/// On each axis, the percentage reached of the most that any two trees can give.
Per<Axis, int> radarOf(const Content& content, SkillSet skills);

}  // namespace srps
