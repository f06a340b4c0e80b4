#pragma once

#include <span>
#include <string_view>

#include "classic/match/hooks.h"

namespace srps {

/// What the "behaviour" of a record in data/ names. Several records may share one, each with its own numbers.
struct Behaviour {
  std::string_view name;
  Hooks hooks;
};

using Family = std::span<const Behaviour>;

// Each is in the file of its name.
Family readingSkills();
Family memorySkills();
Family mysticSkills();
Family fortuneSkills();
Family mindPowerups();
Family mysticPowerups();
Family fortunePowerups();

}  // namespace srps
