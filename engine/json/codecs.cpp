#include "json/codecs.h"

#include <charconv>

#include "core/checksum.h"

namespace srps::codec {

void Text::operator()(Archive& archive, std::string& value) const {
  archive.string(value);
  if (!archive.isReading()) return;
  if (value.empty()) archive.fail(msg("is empty"));
  if (value.size() > maxCharacters && charactersIn(value) > maxCharacters)
    archive.fail(msg("is longer than {limit} characters", {{"limit", maxCharacters}}));
}

void wording(Archive& archive, Message& value) {
  std::string pattern;
  Text{}(archive, pattern);
  value = Message(std::move(pattern));
}

Message notOneOf(std::string_view text, std::string_view names) {
  return msg(R"("{text}" is not one of {names})", {{"text", excerptOf(text)}, {"names", names}});
}

void checkLength(const Archive& list, std::size_t length, std::size_t least, std::size_t most) {
  if (length >= least && length <= most) return;
  const Message problem =
      least == most ? msg("has {count, plural, one {# entry} other {# entries}}, not {least}")
                    : msg("has {count, plural, one {# entry} other {# entries}}, not {least} to {most}");
  list.fail(problem.with({{"count", length}, {"least", least}, {"most", most}}));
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
  if (toHex(value) != digits) archive.fail(msg("should be 16 hexadecimal digits"));
}

}  // namespace srps::codec
