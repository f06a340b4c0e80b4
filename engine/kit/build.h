#pragma once

#include <span>

#include "content/content.h"
#include "core/refusal.h"
#include "kit/skill_set.h"

// The rules of the skill trees.
namespace srps {

SkillSet skillsOf(const Content& content, Tree tree);
bool hasRoot(const Content& content, SkillSet skills, Tree tree);

/// The skills less those that another of them replaces.
SkillSet workingSkills(const Content& content, SkillSet skills);

int costOf(const Content& content, EffectId skill);
int costOf(const Content& content, SkillSet skills);

/// `points` is all that has been earned, spent or not.
Verdict judgePurchase(const Content& content, std::span<const Tree> trees, SkillSet skills, int points,
                      EffectId skill);
SkillSet purchasable(const Content& content, std::span<const Tree> trees, SkillSet skills, int points);

/// Without the skill and everything below it.
SkillSet withoutBranch(const Content& content, SkillSet skills, EffectId skill);

/// On each axis, the percentage reached of the most that any two trees can give.
Per<Axis, int> radarOf(const Content& content, SkillSet skills);

}  // namespace srps
