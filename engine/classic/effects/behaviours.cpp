#include "classic/effects/behaviours.h"

#include "classic/effects/families.h"

namespace srps {
namespace {

const Hooks* findBehaviour(std::string_view name) {
  static constexpr Hooks none;
  if (name.empty()) return &none;
  for (const Family family : {readingSkills(), memorySkills(), mysticSkills(), fortuneSkills(),
                              mindPowerups(), mysticPowerups(), fortunePowerups()}) {
    const auto found = std::ranges::find(family, name, &Behaviour::name);
    if (found != family.end()) return &found->hooks;
  }
  return nullptr;
}

void indexHooks(Content& content) {
  EffectIndex& index = content.index;
  for (int place = 0; place < content.skillCount; ++place) {
    const auto skill = static_cast<EffectId>(place);
    const Hooks& hooks = *content[skill].hooks;
    index.inRole[hooks.role].add(skill);
    if (hooks.hasMoments()) index.withMoments.add(skill);
    if (hooks.forbids != nullptr) index.forbidding.add(skill);
  }
}

}  // namespace

Content loadContent(const DataFiles& files, Difficulty difficulty) {
  Content content = loadContent(files, difficulty, findBehaviour);
  indexHooks(content);
  return content;
}

}  // namespace srps
