#pragma once

#include "friend/content/rulebook.h"

namespace srps::versus {

/// As they were when the program was built. The page fetches its own, with the mode's bundle.
DataFiles builtInFiles();

/// `content` must outlive it. Throws DataError at the first thing that the rules could not run with.
Rulebook loadRulebook(const Content& content, const DataFiles& files);

}  // namespace srps::versus
