#pragma once

#include <istream>

#include "json/text_file.h"

namespace srps {

/// `path` may be "-" for `in`. It stops one byte past the size that readers refuse. Throws InputError.
TextFile readInputFile(const std::string& path, std::istream& in);

}  // namespace srps
