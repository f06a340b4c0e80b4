#include "gfx/art.h"

#include <stdexcept>

#include "core/text.h"

namespace srps::web {
namespace {

class PackReader {
 public:
  explicit PackReader(std::string_view pack) : rest_(pack) {}

  std::string_view bytes(int count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_ = rest_.substr(count);
    return taken;
  }

  /// Big-endian and unsigned.
  int number(int size) {
    int value = 0;
    for (const unsigned char byte : bytes(size)) value = value * 256 + byte;
    return value;
  }

  std::string text() { return std::string(bytes(number(1))); }

  void readPalette(std::vector<Colour>& palette) {
    palette.resize(number(1));
    for (Colour& colour : palette) colour.rgb = number(3);
    palette_ = palette;
  }

  Image image() {
    const int width = number(2);
    const int height = number(2);
    return {width, height, palette_, {}, pictures_++};
  }

  Typeface typeface() {
    constexpr int offsetBias = 128;
    Typeface face;
    face.lineHeight = number(1);
    face.baseline = number(1);
    for (int left = number(2); left > 0; --left) {
      Glyph& glyph = face.glyphs[number(2)];
      glyph.advance = number(1);
      glyph.offset = {number(1) - offsetBias, number(1) - offsetBias};
      glyph.image = image();
    }
    return face;
  }

 private:
  std::string_view rest_;
  std::span<const Colour> palette_;
  int pictures_ = 0;
};

}  // namespace

Art::Art(std::string_view catalogue) {
  PackReader reader(catalogue);
  reader.readPalette(palette_);
  for (Typeface& face : typefaces_) face = reader.typeface();
  for (int left = reader.number(2); left > 0; --left) {
    const std::string name = reader.text();
    sprites_[name] = reader.image();
  }
  for (int left = reader.number(2); left > 0; --left) {
    const std::string portrait = reader.text();
    skinTones_[portrait] = reader.text();
  }
}

const Image& Art::sprite(std::string_view name) const {
  const auto found = sprites_.find(name);
  if (found == sprites_.end()) throw std::out_of_range(concat("There is no sprite named ", name));
  return found->second;
}

}  // namespace srps::web
