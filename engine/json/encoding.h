#pragma once

#include <string>
#include <string_view>

namespace srps {

/// A text file as editors and mail programs leave it, in UTF-8 or UTF-16 with or without a byte order mark,
/// as plain UTF-8. UTF-16 is told by its mark, or by the zero half of a first character that is ASCII.
std::string asUtf8(std::string_view bytes);

/// The code points of UTF-8 text.
std::size_t charactersIn(std::string_view text);

/// "line 3, column 14", for an offset into UTF-8 text.
std::string placeIn(std::string_view text, std::size_t offset);

}  // namespace srps
