#include "gfx/art.h"

#include <stdexcept>

#include "core/text.h"
#include "json/codecs.h"

namespace srps::web {
namespace {

using namespace codec;

/// Reads pixels.bin from its start to its end.
class PictureReader {
 public:
  /// Pictures are unpacked into `pixels`, which must have room for them all.
  PictureReader(std::span<const Colour> palette, std::string_view packed, std::span<char> pixels)
      : palette_(palette), packed_(packed), pixels_(pixels) {}

  /// scripts/art/runs.js gives the codes.
  Image next(int width, int height) {
    const std::span<char> picture = pixels_.subspan(used_, static_cast<std::size_t>(width) * height);
    used_ += picture.size();
    for (std::size_t at = 0; at < picture.size();) {
      const std::size_t code = nextByte();
      if (code < 128) {
        picture[at++] = static_cast<char>(code);
        continue;
      }
      const std::size_t back = code < 192 ? 1 : width;
      const std::size_t end = at + (code < 192 ? code - 126 : code - 188);
      for (; at < end; ++at) picture[at] = picture[at - back];
    }
    return {width, height, palette_, {picture.data(), picture.size()}};
  }

  std::vector<Colour> nextColours() {
    std::vector<Colour> colours(nextByte());
    for (Colour& colour : colours) {
      if (const std::size_t place = nextByte(); place > 0) colour = palette_[place - 1];
    }
    return colours;
  }

 private:
  std::size_t nextByte() { return static_cast<unsigned char>(packed_.at(read_++)); }

  std::span<const Colour> palette_;
  std::string_view packed_;
  std::span<char> pixels_;
  std::size_t read_ = 0;
  std::size_t used_ = 0;
};

std::vector<int> numbersAt(Archive& archive, std::string_view key) {
  std::string column;
  archive.field(key, column, anyText);
  std::vector<int> numbers;
  for (const std::string_view number : split(column, ' ')) numbers.push_back(parseInt(number).value_or(0));
  return numbers;
}

void readTypeface(Archive& archive, Typeface& face, PictureReader& pictures) {
  archive.field("lineHeight", face.lineHeight, count);
  archive.field("baseline", face.baseline, count);
  const std::vector<int> codePoints = numbersAt(archive, "codePoints");
  const std::vector<int> advances = numbersAt(archive, "advances");
  const std::vector<int> lefts = numbersAt(archive, "lefts");
  const std::vector<int> tops = numbersAt(archive, "tops");
  const std::vector<int> widths = numbersAt(archive, "widths");
  const std::vector<int> heights = numbersAt(archive, "heights");
  for (std::size_t at = 0; at < codePoints.size(); ++at)
    face.glyphs[codePoints[at]] = {
        pictures.next(widths[at], heights[at]), {lefts[at], tops[at]}, advances[at]};
}

}  // namespace

void Art::add(bridge::BundleFiles& files) {
  Sheet& sheet = sheets_.emplace_back(Sheet{});
  const std::string packed = std::move(files.extract("pixels.bin").mapped());
  Archive::read("art.json", files.extract("art.json").mapped(), [&](Archive& archive) {
    for (const int rgb : numbersAt(archive, "palette"))
      sheet.palette.push_back({static_cast<std::uint32_t>(rgb)});
    sheet.pixels.resize(numbersAt(archive, "area").at(0));
    PictureReader pictures(sheet.palette, packed, sheet.pixels);
    Archive fonts = archive.member("fonts");
    for (std::size_t font = 0; font < fonts.list(0); ++font) {
      Archive face = fonts.element(font);
      readTypeface(face, typefaces_.at(font), pictures);
    }
    std::vector<std::string> spriteNames;
    archive.field("sprites", spriteNames, listOf(Text{}));
    const std::vector<int> widths = numbersAt(archive, "widths");
    const std::vector<int> heights = numbersAt(archive, "heights");
    std::vector<Image> stencils(widths.size());
    for (std::size_t at = 0; at < stencils.size(); ++at)
      stencils[at] = pictures.next(widths[at], heights[at]);
    const std::vector<int> stencilOf = numbersAt(archive, "stencils");
    for (std::size_t at = 0; at < spriteNames.size(); ++at) {
      Image& image = sprites_[spriteNames[at]] = stencils[stencilOf[at]];
      image.colours = sheet.spriteColours.emplace_back(pictures.nextColours());
    }
    Archive notes = archive.member("notes");
    for (const std::string& key : notes.keys()) notes.field(key, notes_[key], Text{});
  });
}

const Image& Art::sprite(std::string_view name) const {
  const auto found = sprites_.find(name);
  if (found == sprites_.end()) throw std::out_of_range(concat("There is no sprite named ", name));
  return found->second;
}

}  // namespace srps::web
