#pragma once

#include "store/keys.h"

/// The keys of the device and its accounts. Each kind of save has its own: see SaveKind.
namespace srps::keys {

inline constexpr const char* meta = "srps_meta";
inline constexpr const char* session = "srps_session";
inline constexpr std::string_view accountPrefix = "srps_acct_";

inline std::string account(std::string_view foldedName) { return concat(accountPrefix, foldedName); }

}  // namespace srps::keys
