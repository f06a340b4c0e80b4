#include "circuit/ringside/common/chrome.h"

#include "core/text.h"

namespace srps::web::circuit {

void drawWorld(Ui& ui, std::string_view world, Rect area, int drop) {
  Painter& paint = ui.paint();
  const Rect sunk{area.x, area.y, area.w, area.h + drop};
  paint.clipped(area, [&] {
    backdrop(paint, concat("world/", world), sunk, area.centre().x);
    if (world != "alley")
      backdropLayer(paint, concat("world/", world, "/glow/", ui.clock().tick() / 5 % 2), sunk,
                    area.centre().x);
  });
}

void drawDimWorld(const Ringside& mode, Ui& ui, std::uint8_t darkness) {
  Rect canvas = ui.paint().clip();
  canvas.cutTop(ui.bounds().y);
  drawWorld(ui, mode.world(), canvas);
  dim(ui.paint(), canvas, darkness);
}

void menuButton(Ringside& mode, Ui& ui, Rect area) {
  if (iconButton(ui, area, {.id = "menu", .label = tr("Menu"), .actions = {InputAction::Back}}, "icon/menu"))
    mode.openMenu();
}

int drawFigure(Ui& ui, Rect area, std::string_view mark, std::string_view figure, TextStyle style) {
  const int width = ui.paint().art().sprite(mark).width;
  ui.paint().sprite(mark, area.cutLeft(width, 1));
  style.align = Align::Left;
  style.spoken = false;
  area.w = textWidth(ui, style.font, figure);
  label(ui, area, figure, style);
  return width + 1 + area.w;
}

void drawLifeBar(Ui& ui, Rect area, int life, int most, int was) {
  const auto percentOf = [&](int amount) { return (amount * 100 + most - 1) / most; };
  gauge(ui.paint(), area, percentOf(life), percentOf(life) > 30 ? shades::green : shades::red);
  const Rect inner = area.inset(1);
  const int kept = inner.w * std::min(percentOf(life), 100) / 100;
  if (was > life)
    ui.paint().fill({inner.x + kept, inner.y, inner.w * std::min(percentOf(was), 100) / 100 - kept, inner.h},
                    colour::gold4);
  const std::string text = concat(life, "/", most);
  const Rect plate = area.centred(textWidth(ui, Font::Small, text) + 3, area.h - 2);
  dim(ui.paint(), plate, 110);
  label(ui, plate.moved(0, -1), text, {.font = Font::Small, .align = Align::Centre, .spoken = false});
}

bool closeButton(const Ringside& mode, Ui& ui, Rect area) {
  const bool closes = button(
      ui, area, {.id = "close", .label = tr("Close"), .flow = Flow::Next, .actions = {InputAction::Back}});
  if (closes) mode.app().back();
  return closes;
}

}  // namespace srps::web::circuit
