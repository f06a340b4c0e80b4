#pragma once

#include <span>
#include <string>
#include <string_view>

// Allowances for JSON that people type.
namespace srps {

/// Where the next bracket, colon, comma or other token starts, from `at` on. A string counts as its closing
/// quote, and spaces and comments as nothing. It is past the end if there is none.
std::size_t nextToken(std::string_view json, std::size_t at);

/// The parser has an option for comments but none for trailing commas, so those are turned into spaces.
std::string withoutTrailingCommas(std::string json);

/// The word after the first `key` and colon of a text that does not parse, with whatever quotes; or nothing.
/// A key whose quotes are escaped belongs to a document inside a string, and is passed over.
std::string_view wordAfterKey(std::string_view brokenJson, std::string_view key);

/// The letters to add, drop or change, whatever their case. Only the start of a very long text counts.
int editDistance(std::string_view one, std::string_view other);

inline bool matchesInAnyCase(std::string_view one, std::string_view other) {
  return one.size() == other.size() && editDistance(one, other) == 0;
}

/// Whether `text` is `name`, or near enough to have been meant for it.
inline bool isSlipFor(std::string_view text, std::string_view name) {
  return editDistance(text, name) <= (name.size() < 4 ? static_cast<int>(name.size()) / 2 : 2);
}

/// The first of the nearest. `names` is not empty.
std::string_view nearestName(std::string_view text, std::span<const std::string_view> names);

}  // namespace srps
