#include "app/chrome.h"
#include "app/screens.h"
#include "circuit/screens/front/sharing.h"
#include "circuit/screens/screens.h"

namespace srps::web::circuit {
namespace {

/// Saves can change the run, so it opens over the title and not over the run's screens.
void goToSaves(App& app) {
  app.show(titleScreen());
  app.modes().whenAllAreRunning([&app] { app.visit(savesScreen()); });
}

void drawMenu(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-menu");
  const Rect buttons =
      dialogBox(ui, {[&](Rect& flow) {
                  const auto entry = [&](const char* id, const std::string& text) {
                    return plainButton(ui, flow.cutTop(ui.tap(), 2), {.id = id, .label = text});
                  };
                  if (entry("guide", tr("How to play"))) mode.visit(guideScreen());
                  if (entry("gallery", tr("Gallery"))) mode.visit(galleryScreen());
                  if (entry("settings", tr("Settings"))) mode.app().openDialog(settingsDialog());
                  if (entry("new-run", tr("Start another run"))) mode.show(doorScreen());
                  if (entry("saves", tr("Export or import"))) goToSaves(mode);
                  if (entry("title", tr("Title screen"))) mode.app().show(titleScreen());
                  textRow(ui, flow, tr("This run is kept, whichever you choose."),
                          {Font::Small, ink::quiet, Align::Centre});
                  shareButton(mode, ui, flow);
                }},
                190);
  if (button(ui, buttons,
             {.id = "close", .label = tr("Resume"), .flow = Flow::Next, .actions = {InputAction::Back}}))
    mode.back();
}

}  // namespace

Screen menuDialog() { return drawMenu; }

}  // namespace srps::web::circuit
