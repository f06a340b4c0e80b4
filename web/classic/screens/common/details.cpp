#include "classic/screens/common/details.h"

#include "classic/screens/common/chrome.h"

namespace srps::web::classic {

Rect scenePage(Classic& mode, Ui& ui, std::string_view title) {
  drawMenuBackdrop(ui);
  Rect screen = ui.bounds();
  label(ui, menuBar(mode, ui, screen), title, {Font::Heading});
  return screen;
}

bool drawSceneFooter(Classic& mode, Ui& ui, Rect footer, DrawDetails details, const Control& onward) {
  if (button(ui, footer.cutLeft(footer.w * 2 / 5, 3), {.id = "details", .label = tr("Details")})) {
    mode.visit([details](Classic& session, Ui& page) {
      page.nameScreen("details");
      drawMenuBackdrop(page);
      details(session, page, pageWithBack(session, page, tr("Details")));
    });
  }
  return button(ui, footer, onward);
}

}  // namespace srps::web::classic
