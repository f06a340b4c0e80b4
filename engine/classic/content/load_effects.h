#pragma once

#include "classic/content/load.h"
#include "json/archive.h"

namespace srps {

/// Each appends a file's records to `content.effects`; the skills must be read first. Only load.cpp calls
/// them.
void readSkills(Archive& archive, Content& content, BehaviourFinder findBehaviour);
void readPowerups(Archive& archive, Content& content, BehaviourFinder findBehaviour);

}  // namespace srps
