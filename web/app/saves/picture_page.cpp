#include "app/saves/picture_page.h"

#include "app/chrome.h"
#include "app/saves/exports.h"

namespace srps::web {

void drawPicturePage(App& app, Ui& ui, const PicturePage& page,
                     const std::function<void(Rect)>& drawPicture) {
  drawMenuBackdrop(ui);
  Rect body = pageWithBack(app, ui, page.title);
  const Rect footer = footerOf(ui, body);
  const Rect picture = body.centred(page.size.x, page.size.y);
  drawPicture(picture);
  if (button(ui, footer, {.id = "export-picture", .label = tr("Save picture")}))
    bridge::offerPicture(fileNameFor(page.fileName, "png"), picture);
}

}  // namespace srps::web
