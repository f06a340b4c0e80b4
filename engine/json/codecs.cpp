#include "json/codecs.h"

#include <charconv>

#include "core/checksum.h"

namespace srps::codec {

void Text::operator()(Archive& archive, std::string& value) const {
  archive.string(value);
  if (!archive.isReading()) return;
  if (value.empty()) archive.fail("is empty");
  if (value.size() > maxCharacters && charactersIn(value) > maxCharacters)
    archive.fail(concat("is longer than ", maxCharacters, " characters"));
}

void percent(Archive& archive, Chance& value) {
  int whole = value.inPercent();
  archive.integer(whole, 0, 100);
  if (archive.isReading()) value = Chance::percent(whole);
}

void word(Archive& archive, std::uint64_t& value) {
  std::string digits = toHex(value);
  archive.string(digits);
  std::from_chars(digits.data(), digits.data() + digits.size(), value, 16);
  if (toHex(value) != digits) archive.fail("should be 16 hexadecimal digits");
}

}  // namespace srps::codec
