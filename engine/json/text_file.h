#pragma once

#include <string>

namespace srps {

/// A file that the player has brought, as the platform decoded it: UTF-8, or UTF-16 with a byte order mark.
struct TextFile {
  std::string name;
  std::string text;      ///< with U+FFFD for any bytes that were neither
  std::size_t size = 0;  ///< in bytes. No more need be read than shows that it is past Archive::maxBytes.

  /// Throws DataError if it is too large, or was in some other encoding.
  void check() const;
};

}  // namespace srps
