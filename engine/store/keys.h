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
/// In the tab's own store.
inline constexpr const char* unsaved = "srps_unsaved";

inline constexpr std::string_view accountPrefix = "srps_acct_";
inline constexpr std::string_view characterPrefix = "srps_char_";
inline constexpr std::string_view copyPrefix = "srps_copy_";
inline constexpr std::string_view asidePrefix = "srps_aside_";

inline std::string account(std::string_view foldedName) { return concat(accountPrefix, foldedName); }

inline std::string character(std::string_view id, std::string_view bucket) {
  return concat(characterPrefix, id, "_", bucket);
}

/// For the Unit of that name.
inline std::string lastGoodCopy(std::string_view unit) { return concat(copyPrefix, unit); }
inline std::string setAside(std::string_view unit, int number) {
  return concat(asidePrefix, number, "_", unit);
}

}  // namespace srps::keys
