#pragma once

#include "circuit/content/content.h"

namespace srps::circuit {

/// As they were when the program was built. The page fetches its own, with the mode's bundle.
DataFiles builtInFiles();

/// Throws DataError at the first thing that the rules could not run with.
Content loadContent(DataFiles files);

}  // namespace srps::circuit
