#include "classic/screens/common/chrome.h"

#include "classic/screens/records/screens.h"
#include "core/text.h"

namespace srps::web::classic {

void drawVenue(Ui& ui, Rect area, int tier, Crowd crowd, int centreX) {
  const std::string venue = concat("venue/", tier, "/");
  const int tick = ui.clock().tick();
  const int frame = crowd == Crowd::Cheering ? 2 - tick / 2 % 2 : tick / 5 % 2;
  backdrop(ui.paint(), venue + "back", area, centreX);
  if (crowd != Crowd::Absent) backdropLayer(ui.paint(), concat(venue, "crowd", frame), area, centreX);
  backdropLayer(ui.paint(), venue + "front", area, centreX);
}

void drawVenueBackdrop(Ui& ui, int tier, Crowd crowd) {
  const Rect area = sceneryArea(ui, concat("venue/", tier, "/back"));
  drawVenue(ui, area, tier, crowd, area.centre().x);
  dim(ui.paint(), area, 90);
}

Rect menuBar(Classic& mode, Ui& ui, Rect& screen) {
  Rect bar = cutBar(ui, screen);
  if (iconButton(ui, bar.cutRight(ui.tap(), pageMargin),
                 {.id = "menu", .label = tr("Menu"), .actions = {InputAction::Back}}, "icon/menu")) {
    mode.openDialog(menuDialog());
  }
  bar.cutLeft(pageMargin + 1);
  return bar;
}

Rect pageWithMenu(Classic& mode, Ui& ui, std::string_view title) {
  ui.speaker().setMusic("menus");
  Rect screen = ui.bounds();
  label(ui, menuBar(mode, ui, screen), title, {Font::Heading});
  return screen.inset(pageMargin, 3);
}

}  // namespace srps::web::classic
