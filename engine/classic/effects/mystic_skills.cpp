#include "classic/effects/common.h"
#include "classic/effects/families.h"
#include "classic/match/cooldowns.h"

namespace srps {
namespace {

/// A skill that cools by matches is just spent.
void stall(const Context& skill, EffectId victim) {
  for (const EffectId other : roundActivesOf(skill.content, skill.opponent()))
    holdBack(skill.content, skill.rival(), other,
             skill.number(other == victim ? Number::Rounds : Number::Count));
}

/// The rewards of a skill that has a bonus are that bonus.
void payIfItWorked(const Context& skill, EffectId attempt, bool worked) {
  if (worked && attempt == skill.id && (!skill.effect().bonus || skill.hasBonus())) payRewards(skill);
}

constexpr std::array mysticSkillBehaviours{
    Behaviour{"tie_break", {.role = Role::BreaksTies, .needsThrows = true}},
    Behaviour{"rescue", {.role = Role::Rescues, .attempted = payIfItWorked}},
    Behaviour{"rewarded_tie_break",
              {.role = Role::BreaksTies, .needsThrows = true, .attempted = payIfItWorked}},
    Behaviour{"stall", {.blocked = stall}},
    Behaviour{"false_read", {.npcReflex = true}},
};

}  // namespace

Family mysticSkills() { return mysticSkillBehaviours; }

}  // namespace srps
