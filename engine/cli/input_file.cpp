#include "cli/input_file.h"

#include <filesystem>
#include <fstream>

#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "cli/commands.h"
#include "core/text.h"
#include "json/archive.h"

namespace srps {
namespace {

TextFile readText(std::string name, std::istream& in) {
  std::string bytes(Archive::maxBytes + 1, '\0');
  const auto size = static_cast<int>(in.read(bytes.data(), std::ssize(bytes)).gcount());
  UErrorCode status = U_ZERO_ERROR;
  int markLength = 0;
  const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, &markLength, &status);
  const icu::UnicodeString text(&bytes[markLength], size - markLength, marked != nullptr ? marked : "UTF-8");
  TextFile file{std::move(name), "", static_cast<std::size_t>(size)};
  text.toUTF8String(file.text);
  return file;
}

}  // namespace

TextFile readInputFile(const std::string& path, std::istream& in) {
  if (path == "-") return readText("input", in);
  std::ifstream file(path, std::ios::binary);
  if (!file || std::filesystem::is_directory(path))
    throw InputError(concat(path, ": is not a file that can be read"));
  return readText(path, file);
}

}  // namespace srps
