#include "cli/input_file.h"

#include <filesystem>
#include <fstream>

#include "cli/commands.h"
#include "core/text.h"
#include "json/archive.h"

namespace srps {
namespace {

std::string readUpToLimit(std::istream& in) {
  std::string bytes(Archive::maxBytes + 1, '\0');
  bytes.resize(in.read(bytes.data(), std::ssize(bytes)).gcount());
  return bytes;
}

}  // namespace

InputFile readInputFile(const std::string& path, std::istream& in) {
  if (path == "-") return {"input", readUpToLimit(in)};
  std::ifstream file(path, std::ios::binary);
  if (!file || std::filesystem::is_directory(path))
    throw InputError(concat(path, ": is not a file that can be read"));
  return {path, readUpToLimit(file)};
}

}  // namespace srps
