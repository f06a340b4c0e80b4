#pragma once

#include <span>
#include <string>
#include <string_view>

// Allowances for JSON that people type.
namespace srps {

/// With its comments and trailing commas turned into spaces, so that everything else keeps its line and
/// column.
std::string asStrictJson(std::string json);

/// The letters to add, drop or change, whatever their case. Only the start of a very long text counts.
int editDistance(std::string_view one, std::string_view other);

inline bool matchesInAnyCase(std::string_view one, std::string_view other) {
  return one.size() == other.size() && editDistance(one, other) == 0;
}

/// The first of the nearest. `names` is not empty.
std::string_view nearestName(std::string_view text, std::span<const std::string_view> names);

}  // namespace srps
