#include "ui/cards.h"

#include "ui/scroll.h"

namespace srps::web {

void drawCard(Ui& ui, Rect& flow, const Card& card) {
  const Rect room{flow.x, flow.y, flow.w - 1, flow.h};  // the shadow takes the last column
  Rect inner = room.inset(panelPadding.x, panelPadding.y);
  const auto height = [&] { return inner.y + panelPadding.y - 1 - room.y; };
  Painter::layered([&] { card.draw(inner); },
                   [&] { panel(ui.paint(), {room.x, room.y, room.w, height()}, card.trim); });
  flow.cutTop(height(), 3);
}

void drawCards(Ui& ui, const std::string& id, Rect area, const std::vector<Card>& cards) {
  const int columnCount = ui.isPortrait() || cards.size() == 1 ? 1 : 2;
  const auto draw = [&](Rect& flow) {
    std::vector<Rect> columns(columnCount);
    for (int index = 0; index < columnCount; ++index) columns[index] = flow.column(index, columnCount, 3);
    for (const Card& card : cards) drawCard(ui, *std::ranges::min_element(columns, {}, &Rect::y), card);
    flow.cutTop(std::ranges::max(columns, {}, &Rect::y).y - flow.y - 2);
  };
  scrollPanel(ui, id, area.atMostWide(columnCount * 260), draw, {.centred = true});
}

void headingRow(Ui& ui, Rect& flow, std::string_view text, Align align) {
  label(ui, flow.cutTop(12, 2), text, {Font::Heading, ink::gold, align});
}

void textRow(Ui& ui, Rect& flow, std::string_view text, TextStyle style) {
  paragraph(ui, flow.cutTop(paragraphHeight(ui, style.font, text, flow.w), 2), text, style);
}

void factRow(Ui& ui, Rect& flow, std::string_view name, std::string_view value, Colour colour) {
  Rect row = flow.cutTop(13);
  const int nameWidth = textWidth(ui, Font::Body, name);
  label(
      ui,
      row.cutLeft(std::min(nameWidth, std::max(row.w - textWidth(ui, Font::Body, value) - 4, row.w / 2)), 4),
      name, {.colour = ink::quiet});
  label(ui, row, value, {.colour = colour, .align = Align::Right});
}

void iconRow(Ui& ui, Rect& flow, std::string_view sprite, std::string_view text, Colour colour) {
  Rect row = flow.cutTop(paragraphHeight(ui, Font::Body, text, flow.w - 16), 2);
  ui.paint().sprite(sprite, Point{row.x, row.y});
  row.cutLeft(16);
  paragraph(ui, row, text, {.colour = colour});
}

}  // namespace srps::web
