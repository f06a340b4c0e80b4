#include "app/chrome.h"

#include "app/screens.h"
#include "ui/scroll.h"

namespace srps::web {

void drawMenuBackdrop(Ui& ui) {
  Rect canvas = ui.paint().clip();
  canvas.cutTop(ui.bounds().y);
  ui.paint().tile("scene/menu", canvas, {});
}

Rect sceneryArea(Ui& ui, std::string_view sprite) {
  drawMenuBackdrop(ui);
  Rect canvas = ui.paint().clip();
  canvas.cutTop(ui.bounds().y);
  return canvas.cutTop(std::min(canvas.h, ui.paint().art().sprite(sprite).height));
}

Rect cutBar(Ui& ui, Rect& screen) {
  const Rect bar = screen.cutTop(ui.tap(), 2);
  Rect strip{0, bar.y, ui.paint().clip().w, bar.h + 2};
  ui.paint().fill(strip.cutBottom(1), colour::ink0);
  ui.paint().fill(strip.cutBottom(1), colour::slate3);
  ui.paint().bands(strip, std::array{colour::blue2, colour::blue1, colour::blue0});
  return bar;
}

Rect pageWithBack(App& app, Ui& ui, std::string_view title, Flow backFlow) {
  Rect screen = ui.bounds();
  Rect bar = cutBar(ui, screen);
  const Control back{
      .id = "back", .label = tr("Back"), .flow = backFlow, .actions = {InputAction::Back}, .isIcon = true};
  const ButtonFace face = blankButton(ui, bar.cutLeft(ui.tap(), pageMargin + 2), back, &shades::blue);
  ui.paint().sprite("icon/back", face.content);
  if (face.activated) app.back();
  settingsButton(app, ui, bar.cutRight(ui.tap(), 2));
  label(ui, bar, title, {Font::Heading});
  return screen.inset(pageMargin, 3);
}

void settingsButton(App& app, Ui& ui, Rect area) {
  if (iconButton(ui, area, {.id = "settings", .label = tr("Settings")}, "icon/settings"))
    app.openDialog(settingsDialog());
}

Rect footerOf(Ui& ui, Rect& body) {
  return body.cutBottom(std::max(ui.tap(), ui.isPortrait() ? 30 : 22), 3).atMostWide(280);
}

bool continueButton(Ui& ui, Rect& body, const std::string& text) {
  return button(ui, footerOf(ui, body), {.id = "continue", .label = text, .flow = Flow::Next});
}

Rect dialogBox(Ui& ui, const Card& card, int width) {
  dim(ui.paint(), ui.paint().clip(), 220);
  Rect room = ui.bounds().inset(6).atMostWide(width);
  const int wanted = std::max(ui.scrollState("dialog").contentHeight, 1) + ui.tap() + 1;
  room = room.centred(room.w, std::min(room.h, wanted));
  const Rect buttons = room.cutBottom(ui.tap(), 1);
  scrollPanel(ui, "dialog", room, [&](Rect& flow) { drawCard(ui, flow, card); });
  return buttons;
}

}  // namespace srps::web
