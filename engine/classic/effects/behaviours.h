#pragma once

#include "classic/content/load.h"

namespace srps {

/// Loads content whose skills and powerups have the behaviours of this folder.
Content loadContent(const DataFiles& files, Difficulty difficulty = Difficulty::Normal);

}  // namespace srps
