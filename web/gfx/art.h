#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gfx/colour.h"
#include "platform/rect.h"

namespace srps::web {

/// A picture with a byte for each pixel: 0 is transparent, and n is `colours[n - 1]`.
struct Image {
  int width = 0;
  int height = 0;
  std::span<const Colour> colours;
  std::string_view pixels;
  std::optional<int> picture{};  ///< of baked art, whose pixels the shell keeps instead
};

struct Glyph {
  Image image;
  Point offset;  ///< from the pen, at the top of the line
  int advance = 0;
};

enum class Font : std::uint8_t { Body, Small, Heading, Display };

struct Typeface {
  int lineHeight = 0;
  int baseline = 0;
  std::unordered_map<char32_t, Glyph> glyphs;
};

/// The sprites and fonts that the build baked from assets/.
class Art {
 public:
  explicit Art(std::string_view catalogue);
  Art(const Art&) = delete;
  Art& operator=(const Art&) = delete;

  /// Throws if there is no such sprite.
  const Image& sprite(std::string_view name) const;
  const Typeface& typeface(Font font) const { return typefaces_[static_cast<std::size_t>(font)]; }
  /// The tone of the hands that go with a portrait.
  const std::string& skinTone(const std::string& portrait) const { return skinTones_.at(portrait); }

 private:
  std::vector<Colour> palette_;  // the images point into it
  std::map<std::string, Image, std::less<>> sprites_;
  std::map<std::string, std::string> skinTones_;
  std::array<Typeface, 4> typefaces_;
};

}  // namespace srps::web
