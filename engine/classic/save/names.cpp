#include "classic/save/names.h"

#include <algorithm>

#include "core/text.h"
#include "json/codecs.h"

namespace srps {

bool isShowable(std::string_view text) {
  return !text.empty() && text.size() <= maxNameBytes && isValidUtf8(text) &&
         std::ranges::none_of(text, [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; });
}

void codec::storedName(Archive& archive, std::string& text) {
  Text{maxNameBytes}(archive, text);
  if (!isShowable(text)) archive.fail("holds a character that cannot be shown");
}

Complaint checkName(const Name& name, const std::string& what) {
  if (name.text.empty() || name.folded.empty()) return concat("Enter a ", what, ".");
  if (name.length > maxNameLength) {
    return concat("That ", what, " has ", name.length, " characters. The limit is ", maxNameLength, ".");
  }
  if (std::max(name.text.size(), name.folded.size()) > maxNameBytes) {
    return concat("That ", what, " has too many accents or marks.");
  }
  if (!isShowable(name.text)) {
    return concat("That ", what, " holds a character that cannot be shown.");
  }
  return std::nullopt;
}

}  // namespace srps
