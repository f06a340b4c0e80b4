#pragma once

#include <istream>
#include <string>

namespace srps {

struct InputFile {
  std::string name;  ///< for messages
  std::string bytes;
};

/// `path` may be "-" for `in`. It stops one byte past the size that readers refuse. Throws InputError.
InputFile readInputFile(const std::string& path, std::istream& in);

}  // namespace srps
