#pragma once

#include <string>
#include <string_view>

#include "core/text.h"

/// The store's own keys. Other sites may share the origin, so every key of ours starts with the prefix.
namespace srps::keys {

inline constexpr const char* prefix = "srps_";
inline constexpr const char* journal = "srps_journal";
/// In the tab's own store.
inline constexpr const char* unsaved = "srps_unsaved";

inline constexpr std::string_view copyPrefix = "srps_copy_";
inline constexpr std::string_view asidePrefix = "srps_aside_";

/// For the Unit of that name.
inline std::string lastGoodCopy(std::string_view unit) { return concat(copyPrefix, unit); }
inline std::string setAside(std::string_view unit, int number) {
  return concat(asidePrefix, number, "_", unit);
}

}  // namespace srps::keys
