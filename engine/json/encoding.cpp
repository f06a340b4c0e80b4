#include "json/encoding.h"

#include <algorithm>
#include <array>

#include "core/text.h"

namespace srps {
namespace {

void appendCodePoint(std::string& text, char32_t codePoint) {
  constexpr std::array<char32_t, 3> limits{0x80, 0x800, 0x10000};
  constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
  auto trailing = static_cast<unsigned>(std::ranges::upper_bound(limits, codePoint) - limits.begin());
  text += static_cast<char>(leads[trailing] | (codePoint >> (6 * trailing)));
  while (trailing-- > 0) text += static_cast<char>(0x80U | ((codePoint >> (6 * trailing)) & 0x3FU));
}

/// Half a surrogate pair comes out as bytes that are not UTF-8, which the parser then refuses.
std::string fromUtf16(std::string_view bytes, bool isBigEndian) {
  const auto unitAt = [&](std::size_t at) -> char32_t {
    if (at + 1 >= bytes.size()) return 0;
    return static_cast<unsigned char>(bytes[isBigEndian ? at : at + 1]) * 256U +
           static_cast<unsigned char>(bytes[isBigEndian ? at + 1 : at]);
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t codePoint = unitAt(at);
    if ((codePoint & 0xFC00U) == 0xD800 && (unitAt(at + 2) & 0xFC00U) == 0xDC00) {
      at += 2;
      codePoint = 0x10000 + ((codePoint & 0x3FFU) << 10U) + (unitAt(at) & 0x3FFU);
    }
    appendCodePoint(text, codePoint);
  }
  return text;
}

}  // namespace

std::string asUtf8(std::string_view bytes) {
  const bool isBigEndian = bytes.starts_with("\xFE\xFF") || bytes.starts_with('\0');
  const bool isLittleEndian = bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == '\0');
  std::string text = isBigEndian || isLittleEndian ? fromUtf16(bytes, isBigEndian) : std::string(bytes);
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  if (text.starts_with(mark)) text.erase(0, mark.size());
  return text;
}

std::size_t charactersIn(std::string_view text) {
  return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xC0U) != 0x80U; });
}

std::string placeIn(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return concat("line ", std::ranges::count(before, '\n') + 1, ", column ",
                charactersIn(before.substr(before.rfind('\n') + 1)) + 1);
}

}  // namespace srps
