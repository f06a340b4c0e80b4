#include "ui/text.h"

#include "core/lists.h"
#include "core/text.h"

namespace srps::web {
namespace {

Font smallerThan(Font font) {
  if (font == Font::Display) return Font::Heading;
  return font == Font::Heading ? Font::Body : Font::Small;
}

int leftEdge(Rect area, int width, Align align) {
  if (align == Align::Left) return area.x;
  return align == Align::Right ? area.right() - width : area.x + (area.w - width + 1) / 2;
}

bool isInView(Painter& paint, Font font, int top) {
  return top < paint.clip().bottom() && top + 2 * paint.typesetter().lineHeight(font) > paint.clip().y;
}

/// The characters that lie wholly within the first `bytes`.
std::string_view wholeCharacters(std::string_view text, std::size_t bytes) {
  while (bytes > 0 && bytes < text.size() && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U)
    --bytes;
  return text.substr(0, bytes);
}

/// In the small font, with no word broken. The last line's gap may hang over.
bool fitsInLines(Ui& ui, Rect area, std::string_view text) {
  const auto fits = [&](std::string_view word) { return textWidth(ui, Font::Small, word) <= area.w; };
  return std::ranges::all_of(split(text, ' '), fits) &&
         paragraphHeight(ui, Font::Small, text, area.w) <= area.h + 2;
}

void drawLine(Painter& paint, std::string_view text, Point at, const TextStyle& style) {
  if (style.font == Font::Display) {
    for (const Point edge : {Point{-1, 0}, {0, -1}, {1, 0}, {0, 1}, {1, 2}, {2, 1}, {2, 2}}) {
      paint.glyphs(style.font, text, {at.x + edge.x, at.y + edge.y}, style.shadow);
    }
  }
  paint.glyphs(style.font, text, {at.x + 1, at.y + 1}, style.shadow);
  paint.glyphs(style.font, text, at, style.colour);
}

}  // namespace

void label(Ui& ui, Rect area, std::string_view text, TextStyle style) {
  if (style.spoken) ui.mirror(text, area);
  Typesetter& type = ui.paint().typesetter();
  int width = type.width(style.font, text);
  while (width > area.w && style.font != Font::Small) {
    style.font = smallerThan(style.font);
    width = type.width(style.font, text);
  }
  if (width > area.w && fitsInLines(ui, area, text)) {
    style.spoken = false;
    paragraph(ui, area.centred(area.w, paragraphHeight(ui, style.font, text, area.w)), text, style);
    return;
  }
  std::string shortened;
  if (width > area.w) {
    ui.reportClipped(text);
    shortened = std::string(type.startWithin(style.font, text, area.w - type.width(style.font, "…"))) + "…";
    text = shortened;
    width = type.width(style.font, text);
  }
  const int top = area.y + (area.h - type.lineHeight(style.font)) / 2;
  if (isInView(ui.paint(), style.font, top))
    drawLine(ui.paint(), text, {leftEdge(area, width, style.align), top}, style);
}

void paragraph(Ui& ui, Rect area, std::string_view text, TextStyle style, int bytesShown) {
  if (style.spoken) ui.mirror(text, area);
  Typesetter& type = ui.paint().typesetter();
  std::vector<std::string_view> lines = type.wrap(style.font, text, area.w);
  const auto isTooTall = [&] { return sizeOf(lines) * type.lineHeight(style.font) > area.h; };
  if (isTooTall()) {
    style.font = Font::Small;
    lines = type.wrap(style.font, text, area.w);
    if (isTooTall()) ui.reportClipped(text);
  }
  for (const std::string_view line : lines) {
    const int shown = bytesShown - static_cast<int>(line.data() - text.data());
    if (shown <= 0) break;
    const int top = area.cutTop(type.lineHeight(style.font)).y;
    if (!isInView(ui.paint(), style.font, top)) continue;
    drawLine(ui.paint(), wholeCharacters(line, shown),
             {leftEdge(area, type.width(style.font, line), style.align), top}, style);
  }
}

int paragraphHeight(Ui& ui, Font font, std::string_view text, int width) {
  Typesetter& type = ui.paint().typesetter();
  return sizeOf(type.wrap(font, text, width)) * type.lineHeight(font);
}

int textWidth(Ui& ui, Font font, std::string_view text) { return ui.paint().typesetter().width(font, text); }

}  // namespace srps::web
