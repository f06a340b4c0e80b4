#include "account/names.h"

#include <algorithm>

#include "core/text.h"
#include "json/codecs.h"

namespace srps {
namespace {

struct Reasons {
  Phrase empty;
  Phrase tooLong;
  Phrase tooManyMarks;
  Phrase unshowable;
};

Verdict check(const Name& name, const Reasons& reasons) {
  if (name.text.empty() || name.folded.empty()) return Refusal{reasons.empty};
  if (name.length > maxNameLength) return Refusal{reasons.tooLong, name.length, maxNameLength};
  if (std::max(name.text.size(), name.folded.size()) > maxNameBytes) return Refusal{reasons.tooManyMarks};
  return require(isShowable(name.text), reasons.unshowable);
}

}  // namespace

bool isShowable(std::string_view text) {
  return !text.empty() && text.size() <= maxNameBytes && isValidUtf8(text) &&
         std::ranges::none_of(text, [](unsigned char byte) { return byte < 0x20 || byte == 0x7F; });
}

void codec::storedName(Archive& archive, std::string& text) {
  Text{maxNameBytes}(archive, text);
  if (!isShowable(text)) archive.fail(msg("holds a character that cannot be shown"));
}

Verdict checkUsername(const Name& name) {
  return check(name,
               {msg("Enter a username."), msg("That username has {count} characters. The limit is {limit}."),
                msg("That username has too many accents or marks."),
                msg("That username holds a character that cannot be shown.")});
}

Verdict checkCharacterName(const Name& name) {
  return check(name, {msg("Enter a name."), msg("That name has {count} characters. The limit is {limit}."),
                      msg("That name has too many accents or marks."),
                      msg("That name holds a character that cannot be shown.")});
}

}  // namespace srps
