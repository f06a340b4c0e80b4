#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace srps {

inline void appendTo(std::string& text, std::string_view part) { text.append(part); }
inline void appendTo(std::string& text, char part) { text.push_back(part); }
inline void appendTo(std::string& text, std::integral auto part) { text.append(std::to_string(part)); }

/// Joins strings and whole numbers: concat("Season ", 3).
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (appendTo(text, parts), ...);
  return text;
}

/// The pieces between separators, empty ones included. Empty text has no pieces.
std::vector<std::string_view> split(std::string_view text, char separator);

/// With its first letter, which is ASCII, in upper case.
std::string capitalised(std::string_view text);

/// The number that is the whole of `text`, if it is one.
std::optional<int> parseInt(std::string_view text);

/// Removes the first code point from `text`, which is not empty. A malformed byte gives nothing.
std::optional<char32_t> takeCodePoint(std::string_view& text);

/// Its code points.
std::size_t charactersIn(std::string_view text);

bool isValidUtf8(std::string_view text);

}  // namespace srps
