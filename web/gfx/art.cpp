#include "gfx/art.h"

#include <stdexcept>

#include "core/text.h"
#include "json/codecs.h"

namespace srps::web {
namespace {

using namespace codec;

/// Gives each picture the next pixels of its sheet.
class PictureReader {
 public:
  PictureReader(std::span<const Colour> palette, std::string_view pixels)
      : palette_(palette), rest_(pixels) {}

  Image next(int width, int height) {
    const std::string_view pixels = rest_.substr(0, static_cast<std::size_t>(width) * height);
    rest_.remove_prefix(pixels.size());
    return {width, height, palette_, pixels};
  }

 private:
  std::span<const Colour> palette_;
  std::string_view rest_;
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
  Sheet& sheet = sheets_.emplace_back(Sheet{{}, std::move(files.extract("pixels.bin").mapped())});
  Archive::read("art.json", files.extract("art.json").mapped(), [&](Archive& archive) {
    for (const int rgb : numbersAt(archive, "palette"))
      sheet.palette.push_back({static_cast<std::uint32_t>(rgb)});
    PictureReader pictures(sheet.palette, sheet.pixels);
    Archive fonts = archive.member("fonts");
    for (std::size_t font = 0; font < fonts.list(0); ++font) {
      Archive face = fonts.element(font);
      readTypeface(face, typefaces_.at(font), pictures);
    }
    std::vector<std::string> spriteNames;
    archive.field("sprites", spriteNames, listOf(Text{}));
    const std::vector<int> widths = numbersAt(archive, "widths");
    const std::vector<int> heights = numbersAt(archive, "heights");
    for (std::size_t at = 0; at < spriteNames.size(); ++at)
      sprites_[spriteNames[at]] = pictures.next(widths[at], heights[at]);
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
