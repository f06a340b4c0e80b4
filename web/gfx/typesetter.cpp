#include "gfx/typesetter.h"

#include "core/lists.h"
#include "core/text.h"
#include "platform/bridge.h"

namespace srps::web {
namespace {

/// Accents, variation selectors and the like, which are drawn together with the character before them.
bool modifiesPrevious(char32_t codePoint) {
  return (codePoint >= 0x300 && codePoint <= 0x36F) || (codePoint >= 0x20D0 && codePoint <= 0x20FF) ||
         (codePoint >= 0xFE00 && codePoint <= 0xFE0F);
}

char32_t takeCharacter(std::string_view& text) { return takeCodePoint(text).value_or(U'?'); }

/// The font's own glyph for the first character of `text`, or null if the browser must draw it.
const Glyph* ownGlyph(const Typeface& face, std::string_view text) {
  const auto found = face.glyphs.find(takeCharacter(text));
  if (found == face.glyphs.end() || (!text.empty() && modifiesPrevious(takeCharacter(text)))) return nullptr;
  return &found->second;
}

/// How many bytes at the start of `text` the browser draws as one. Spaces between such words are part of it,
/// which keeps right-to-left names in order.
std::size_t foreignLength(const Typeface& face, std::string_view text) {
  std::size_t length = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const bool isSpace = rest.front() == ' ';
    if (!isSpace && ownGlyph(face, rest) != nullptr) break;
    takeCharacter(rest);
    if (!isSpace) length = text.size() - rest.size();
  }
  return std::max<std::size_t>(length, 1);
}

}  // namespace

std::vector<const Glyph*> Typesetter::shape(Font font, std::string_view text) {
  const Typeface& face = art_.typeface(font);
  std::vector<const Glyph*> glyphs;
  glyphs.reserve(text.size());
  while (!text.empty()) {
    if (const Glyph* glyph = ownGlyph(face, text)) {
      glyphs.push_back(glyph);
      takeCharacter(text);
    } else {
      const std::size_t length = foreignLength(face, text);
      glyphs.push_back(&browserRun(font, text.substr(0, length)));
      text.remove_prefix(length);
    }
  }
  return glyphs;
}

int Typesetter::width(Font font, std::string_view text) {
  int total = 0;
  for (const Glyph* glyph : shape(font, text)) total += glyph->advance;
  return total;
}

std::vector<std::string_view> Typesetter::wrap(Font font, std::string_view text, int maxWidth) {
  std::vector<std::string_view> lines;
  const int space = width(font, " ");
  for (std::string_view rest : split(text, '\n')) {
    while (!rest.empty()) {
      std::size_t length = 0;
      int used = -space;
      for (std::size_t start = 0; start < rest.size(); start = length + 1) {
        const std::string_view word = rest.substr(start, rest.find(' ', start) - start);
        used += space + width(font, word);
        if (used > maxWidth) break;
        length = start + word.size();
      }
      if (length == 0) length = std::max<std::size_t>(startWithin(font, rest, maxWidth).size(), 1);
      lines.push_back(rest.substr(0, length));
      rest.remove_prefix(std::min(rest.find_first_not_of(' ', length), rest.size()));
    }
  }
  return lines;
}

std::string_view Typesetter::startWithin(Font font, std::string_view text, int maxWidth) {
  std::string_view fitting;
  for (std::string_view rest = text; !rest.empty();) {
    takeCharacter(rest);
    const std::string_view longer = text.substr(0, text.size() - rest.size());
    if (width(font, longer) > maxWidth) break;
    fitting = longer;
  }
  return fitting;
}

const Glyph& Typesetter::browserRun(Font font, std::string_view text) {
  const auto [entry, isNew] = runs_.try_emplace({font, std::string(text)});
  Run& run = entry->second;
  if (!isNew) return run.glyph;

  // One row taller than the line, since other scripts hang lower than the pixel fonts do.
  const Typeface& face = art_.typeface(font);
  Image& image = run.glyph.image;
  image.height = face.lineHeight + 1;
  const std::string rgba = bridge::rasterise(std::string(text), image.height, face.baseline);
  for (std::size_t at = 0; at < rgba.size(); at += 4) {
    const auto channel = [&](std::size_t offset) -> std::uint32_t {
      return static_cast<unsigned char>(rgba[at + offset]);
    };
    // Six levels of each channel: at most 216 colours, so that emoji fit a byte a pixel like all other art.
    const auto level = [&](std::size_t offset) { return (channel(offset) + 25) / 51 * 51; };
    const Colour colour{(level(0) << 16U) | (level(1) << 8U) | level(2)};
    if (!contains(run.colours, colour)) run.colours.push_back(colour);
    const auto index = std::ranges::find(run.colours, colour) - run.colours.begin() + 1;
    run.pixels.push_back(static_cast<char>(channel(3) >= 96 ? index : 0));
  }
  image.pixels = run.pixels;
  image.colours = run.colours;
  image.width = sizeOf(run.pixels) / image.height;
  run.glyph.advance = image.width;
  return run.glyph;
}

}  // namespace srps::web
