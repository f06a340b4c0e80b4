#include "app/screens.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/records/screens.h"

namespace srps::web::classic {
namespace {

void drawEntries(Classic& mode, Ui& ui, Rect& flow) {
  headingRow(ui, flow, tr("Menu"), Align::Centre);
  int count = 0;
  Rect row;
  for (const Way& way : mode.source().menu()) {
    if (count % 2 == 0) row = flow.cutTop(std::max(ui.tap(), 24), 3);
    if (button(ui, row.column(count++ % 2, 2, 3), way.spec)) way.take();
  }
}

}  // namespace

Screen menuDialog() {
  return [](Classic& mode, Ui& ui) {
    ui.nameScreen("menu");
    if (ui.isCovered()) return;
    const Rect buttons = dialogBox(ui, {[&](Rect& flow) { drawEntries(mode, ui, flow); }});
    if (button(ui, buttons.column(0, 2, 4), {.id = "settings", .label = tr("Settings")}))
      mode.openDialog(settingsDialog());
    if (button(ui, buttons.column(1, 2, 4),
               {.id = "resume", .label = tr("Resume"), .flow = Flow::Next, .actions = {InputAction::Back}}))
      mode.back();
  };
}

}  // namespace srps::web::classic
