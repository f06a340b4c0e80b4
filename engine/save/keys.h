#pragma once

#include <string>
#include <string_view>

#include "core/text.h"

/// Every key that the game stores under. Other sites may share the origin, so all start with the prefix.
namespace srps::keys {

inline constexpr const char* prefix = "srps_";
inline constexpr const char* meta = "srps_meta";
inline constexpr const char* session = "srps_session";
inline constexpr const char* journal = "srps_journal";

inline std::string account(std::string_view foldedName) { return concat("srps_acct_", foldedName); }

inline std::string character(std::string_view id, std::string_view bucket) {
  return concat("srps_char_", id, "_", bucket);
}

}  // namespace srps::keys
