#pragma once

#include <array>
#include <cstdint>
#include <list>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gfx/colour.h"
#include "platform/bridge.h"

namespace srps::web {

/// A picture with a byte for each pixel: 0 is transparent, and n is `colours[n - 1]`. Sprites may share
/// their pixels. A sprite's first colour is its top-left pixel's, unless that is transparent.
struct Image {
  int width = 0;
  int height = 0;
  std::span<const Colour> colours;
  std::string_view pixels;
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

/// The sprites and fonts of every bundle that has been opened.
class Art {
 public:
  Art() = default;
  Art(const Art&) = delete;
  Art& operator=(const Art&) = delete;

  /// Takes the art out of a bundle's files. scripts/art/pack.js gives their layout.
  void add(bridge::BundleFiles& files);

  /// Throws if there is no such sprite.
  const Image& sprite(std::string_view name) const;
  const Typeface& typeface(Font font) const { return typefaces_[static_cast<std::size_t>(font)]; }
  /// What a family of art says about itself, such as the skin tone that goes with a portrait.
  const std::string& note(const std::string& name) const { return notes_.at(name); }

 private:
  struct Sheet {
    std::vector<Colour> palette;
    std::string pixels;
    std::list<std::vector<Colour>> spriteColours;
  };

  std::list<Sheet> sheets_;  // the images point into them
  std::map<std::string, Image, std::less<>> sprites_;
  std::map<std::string, std::string> notes_;
  std::array<Typeface, 4> typefaces_;
};

}  // namespace srps::web
