#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "gfx/art.h"

namespace srps::web {

/// Turns text into glyphs. What the pixel fonts lack is drawn by the browser, a whole run at a time, so that
/// joined scripts and emoji sequences keep their shape. Only `shape` has anything drawn, and the time
/// to measure or wrap a text is in proportion to its length.
class Typesetter {
 public:
  explicit Typesetter(const Art& art) : art_(art) {}

  std::vector<const Glyph*> shape(Font font, std::string_view text);
  int width(Font font, std::string_view text);
  int lineHeight(Font font) const { return art_.typeface(font).lineHeight; }

  /// Breaks at spaces and newlines, and within a word only if it is wider than a line.
  std::vector<std::string_view> wrap(Font font, std::string_view text, int maxWidth);
  /// The longest start of `text` that fits, cut between characters.
  std::string_view startWithin(Font font, std::string_view text, int maxWidth);

 private:
  struct Run {
    std::string pixels;
    std::vector<Colour> colours;
    Glyph glyph;
  };

  /// The length of `startWithin`, for text that needs the browser.
  std::size_t searchForFit(Font font, std::string_view text, int maxWidth);
  int browserWidth(Font font, std::string_view text);
  const Glyph& browserRun(Font font, std::string_view text);

  const Art& art_;
  std::map<std::pair<Font, std::string>, Run> runs_;
  std::map<Font, std::unordered_map<std::string, int>> widths_;
};

}  // namespace srps::web
