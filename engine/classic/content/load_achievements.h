#pragma once

#include "classic/content/content.h"
#include "json/archive.h"

namespace srps {

/// They name skills and powerups, so those are read first.
void readAchievements(Archive& archive, Content& content);

}  // namespace srps
