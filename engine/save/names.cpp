#include "save/names.h"

#include <algorithm>

#include "core/text.h"

namespace srps {

Complaint checkName(const Name& name, const std::string& what) {
  if (name.text.empty() || name.folded.empty()) return concat("Enter a ", what, ".");
  if (name.length > maxNameLength) {
    return concat("That ", what, " has ", name.length, " characters. The limit is ", maxNameLength, ".");
  }
  if (std::max(name.text.size(), name.folded.size()) > maxNameBytes) {
    return concat("That ", what, " has too many accents or marks.");
  }
  const auto isControl = [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; };
  if (!isValidUtf8(name.text) || std::ranges::any_of(name.text, isControl)) {
    return concat("That ", what, " holds a character that cannot be shown.");
  }
  return std::nullopt;
}

}  // namespace srps
