#pragma once

#include <functional>
#include <map>
#include <string>

#include "circuit/content/content.h"

namespace srps::circuit {

/// The text of each file of data/circuit/, by file name.
using DataFiles = std::map<std::string, std::string, std::less<>>;

/// As they were when the program was built. The page fetches its own, with the mode's bundle.
DataFiles builtInFiles();

/// Throws DataError at the first thing that the rules could not run with.
Content loadContent(const DataFiles& files);

}  // namespace srps::circuit
