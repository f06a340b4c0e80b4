#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace srps {

/// `json` with the changes of `patch` (RFC 7386): objects merge, and anything else is replaced. Both are
/// valid.
std::string patched(std::string_view json, std::string_view patch);

struct Difference {
  std::string path;  ///< "match.winsNeeded"
  std::string before;
  std::string after;
};

/// Where two valid documents of one shape differ.
std::vector<Difference> differencesBetween(std::string_view before, std::string_view after);

}  // namespace srps
