#pragma once

#include "classic/content/content.h"
#include "json/archive.h"

namespace srps {

/// They name rivals, skills and powerups, so those are read first.
void readSideGames(Archive& archive, Content& content);

}  // namespace srps
