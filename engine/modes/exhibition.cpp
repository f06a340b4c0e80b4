#include "modes/exhibition.h"

#include "kit/build.h"
#include "kit/items.h"

namespace srps {
namespace {

SkillSet skillsIn(const ExhibitionSetup& setup) {
  SkillSet skills;
  for (const EffectId skill : setup.skills) skills.add(skill);
  return skills;
}

}  // namespace

int slotsFor(const Content& content, const ExhibitionSetup& setup) {
  return slotsOf(content, skillsIn(setup));
}

void choose(const Content& content, ExhibitionSetup& setup, EffectId effect) {
  SkillSet skills = skillsIn(setup);
  if (!content[effect].isSkill()) {
    setup.items.push_back(effect);
  } else if (skills.has(effect)) {
    skills = withoutBranch(content, skills, effect);
  } else {
    skills = withPathTo(content, skills, effect);
  }
  setup.skills.assign(skills.begin(), SkillSet::end());
  while (sizeOf(setup.items) > slotsOf(content, skills)) setup.items.erase(setup.items.begin());
}

ContestPlan exhibitionPlan(const Content& content, const ExhibitionSetup& setup, std::uint64_t seed) {
  constexpr int earliestRound = 64;  // so that no rival plays as they would late in a tournament
  ContestPlan plan{{},
                   {{setup.opponent, {content.match.winsNeeded, earliestRound}}},
                   content.roster[setup.opponent].level,
                   seed};
  plan.kit.skills = skillsIn(setup);
  plan.kit.items = setup.items;
  return plan;
}

}  // namespace srps
