#pragma once

#include "classic/content/effect.h"
#include "json/archive.h"

namespace srps {

/// Reads all that is said of an effect, whose numbers, rewards and loadout have been read. Those go into the
/// slots of its texts, so that the two cannot disagree.
void readWords(Archive& archive, Effect& effect);

}  // namespace srps
