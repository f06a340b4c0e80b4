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

/// Of the characters that the pixel fonts have: whether it is no letter, and so runs as its neighbours do.
bool hasNoDirection(char32_t codePoint) {
  const bool isLatin = (codePoint | 0x20U) >= 'a' && (codePoint | 0x20U) <= 'z';
  return (codePoint < 0xC0 && !isLatin) || (codePoint >= 0x2013 && codePoint <= 0x2026);
}

char32_t takeCharacter(std::string_view& text) { return takeCodePoint(text).value_or(U'?'); }

/// Removes a character with its accents, or an emoji with all its parts.
void takeCluster(std::string_view& text) {
  constexpr char32_t joiner = 0x200D;
  for (char32_t last = takeCharacter(text); !text.empty();) {
    std::string_view rest = text;
    const char32_t next = takeCharacter(rest);
    const bool isSkinTone = next >= 0x1F3FB && next <= 0x1F3FF;
    if (last != joiner && next != joiner && !isSkinTone && !modifiesPrevious(next)) return;
    last = next;
    text = rest;
  }
}

/// One row taller than the line, since other scripts hang lower than the pixel fonts do.
int runHeight(const Typeface& face) { return face.lineHeight + 1; }

/// The font's own glyph for the first character of `text`, or null if the browser must draw it.
const Glyph* ownGlyph(const Typeface& face, std::string_view text) {
  const auto found = face.glyphs.find(takeCharacter(text));
  if (found == face.glyphs.end() || (!text.empty() && modifiesPrevious(takeCharacter(text)))) return nullptr;
  return &found->second;
}

/// How many bytes at the start of `text` the browser draws as one. Spaces, punctuation and digits between
/// such words are part of it, which keeps right-to-left names in order.
std::size_t foreignLength(const Typeface& face, std::string_view text) {
  std::size_t length = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const bool isOwn = ownGlyph(face, rest) != nullptr;
    if (!hasNoDirection(takeCharacter(rest)) && isOwn) break;
    if (!isOwn) length = text.size() - rest.size();
  }
  return std::max<std::size_t>(length, 1);
}

/// Hands over, in order, each of the font's own glyphs and each run of text that the browser must draw.
template <class OnGlyph, class OnRun>
void forEachPiece(const Typeface& face, std::string_view text, OnGlyph onGlyph, OnRun onRun) {
  while (!text.empty()) {
    if (const Glyph* glyph = ownGlyph(face, text)) {
      onGlyph(*glyph);
      takeCharacter(text);
    } else {
      const std::size_t length = foreignLength(face, text);
      onRun(text.substr(0, length));
      text.remove_prefix(length);
    }
  }
}

}  // namespace

std::vector<const Glyph*> Typesetter::shape(Font font, std::string_view text) {
  std::vector<const Glyph*> glyphs;
  glyphs.reserve(text.size());
  forEachPiece(
      art_.typeface(font), text, [&](const Glyph& glyph) { glyphs.push_back(&glyph); },
      [&](std::string_view run) { glyphs.push_back(&browserRun(font, run)); });
  return glyphs;
}

int Typesetter::width(Font font, std::string_view text) {
  int total = 0;
  forEachPiece(
      art_.typeface(font), text, [&](const Glyph& glyph) { total += glyph.advance; },
      [&](std::string_view run) { total += browserWidth(font, run); });
  return total;
}

std::vector<std::string_view> Typesetter::wrap(Font font, std::string_view text, int maxWidth) {
  std::vector<std::string_view> lines;
  for (std::string_view rest : split(text, '\n')) {
    while (!rest.empty()) {
      std::size_t length = startWithin(font, rest, maxWidth).size();
      const std::size_t space = length < rest.size() ? rest.rfind(' ', length) : std::string_view::npos;
      if (space != std::string_view::npos && space > 0) length = space;
      if (length == 0) {
        std::string_view after = rest;
        takeCluster(after);
        length = rest.size() - after.size();
      }
      lines.push_back(rest.substr(0, length));
      rest.remove_prefix(std::min(rest.find_first_not_of(' ', length), rest.size()));
    }
  }
  return lines;
}

std::string_view Typesetter::startWithin(Font font, std::string_view text, int maxWidth) {
  const Typeface& face = art_.typeface(font);
  for (std::string_view rest = text; !rest.empty(); takeCharacter(rest)) {
    const std::size_t fitted = text.size() - rest.size();
    const Glyph* glyph = ownGlyph(face, rest);
    if (glyph == nullptr) return text.substr(0, fitted + searchForFit(font, rest, maxWidth));
    maxWidth -= glyph->advance;
    if (maxWidth < 0) return text.substr(0, fitted);
  }
  return text;
}

// The browser's widths do not add up character by character, so starts of the text are measured whole. They
// double until one is too wide, which keeps the work in proportion to what fits.
std::size_t Typesetter::searchForFit(Font font, std::string_view text, int maxWidth) {
  const auto fits = [&](std::size_t length) { return width(font, text.substr(0, length)) <= maxWidth; };
  std::size_t fitting = 0;
  std::vector<std::size_t> longer;
  std::string_view rest = text;
  for (std::size_t step = 8; !rest.empty(); step *= 2) {
    for (longer.clear(); longer.size() < step && !rest.empty(); longer.push_back(text.size() - rest.size()))
      takeCluster(rest);
    if (!fits(longer.back())) {
      const auto tooWide = std::partition_point(longer.begin(), longer.end() - 1, fits);
      return tooWide == longer.begin() ? fitting : *(tooWide - 1);
    }
    fitting = longer.back();
  }
  return fitting;
}

int Typesetter::browserWidth(Font font, std::string_view text) {
  // Several times what the largest rule pack asks for in one frame.
  constexpr std::size_t mostKept = 200'000;
  auto& widths = widths_[font];
  if (widths.size() > mostKept) widths.clear();
  const auto [entry, isNew] = widths.try_emplace(std::string(text));
  if (isNew) entry->second = bridge::measure(entry->first, runHeight(art_.typeface(font)));
  return entry->second;
}

const Glyph& Typesetter::browserRun(Font font, std::string_view text) {
  const auto [entry, isNew] = runs_.try_emplace({font, std::string(text)});
  Run& run = entry->second;
  if (!isNew) return run.glyph;

  const Typeface& face = art_.typeface(font);
  Image& image = run.glyph.image;
  image.height = runHeight(face);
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
