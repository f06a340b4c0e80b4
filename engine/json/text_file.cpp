#include "json/text_file.h"

#include "json/archive.h"

namespace srps {

void TextFile::check() const {
  if (size > Archive::maxBytes)
    throw DataError(name, msg("is larger than {limit} MB", {{"limit", Archive::maxBytes / 1024 / 1024}}));
  // A U+FFFD that the file really holds takes no more room now than it did there.
  const bool hasLostBytes = text.size() > size && text.find("\xEF\xBF\xBD") != std::string::npos;
  if (hasLostBytes || text.find('\0') != std::string::npos)
    throw DataError(name, msg("is not UTF-8 or UTF-16 text. Save it as UTF-8"));
}

}  // namespace srps
