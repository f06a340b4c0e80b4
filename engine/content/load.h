#pragma once

#include <functional>
#include <map>
#include <string>

#include "content/content.h"

namespace srps {

/// The text of each file of data/, by file name.
using DataFiles = std::map<std::string, std::string, std::less<>>;

/// data/ as it was when the program was built.
DataFiles builtInFiles();

/// Throws DataError at the first thing that the rules could not run with.
Content loadContent(const DataFiles& files);

}  // namespace srps
