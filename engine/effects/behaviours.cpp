#include "effects/behaviours.h"

#include "effects/families.h"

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

}  // namespace

Content loadContent(const DataFiles& files, Difficulty difficulty) {
  return loadContent(files, difficulty, findBehaviour);
}

}  // namespace srps
