#include "classic/side_games/exhibition.h"

#include "classic/kit/build.h"
#include "classic/kit/items.h"

namespace srps {
namespace {

constexpr int earliestRound = 64;  // so that no rival plays as they would late in a tournament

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
  ContestPlan plan{{},
                   {{setup.opponent, {content.match.winsNeeded, earliestRound}}},
                   content.roster[setup.opponent].level,
                   seed};
  plan.kit.skills = skillsIn(setup);
  plan.kit.items = setup.items;
  return plan;
}

ContestPlan sparringPlan(const Content& content, std::uint64_t seed) {
  return {{}, {{content.sparring.opponent, {content.sparring.winsNeeded, earliestRound}}}, 1, seed, true};
}

ExhibitionRecord recordOf(const Content& content, const ExhibitionSetup& setup) {
  ExhibitionRecord record{content.roster[setup.opponent].id, {}, {}};
  for (const EffectId skill : setup.skills) record.effects.push_back(content[skill].id);
  for (const EffectId item : setup.items) record.effects.push_back(content[item].id);
  return record;
}

ExhibitionSetup setupOf(const Content& content, const ExhibitionRecord& record) {
  ExhibitionSetup setup;
  const auto rival = std::ranges::find(content.roster, record.opponent, &Rival::id);
  if (rival != content.roster.end()) setup.opponent = static_cast<int>(rival - content.roster.begin());
  for (const std::string& id : record.effects) {
    const std::optional<EffectId> effect = content.findEffect(id);
    if (effect && !contains(setup.skills, *effect)) choose(content, setup, *effect);
  }
  return setup;
}

}  // namespace srps
