#include "classic/screens/common/chrome.h"
#include "classic/screens/screens.h"

namespace srps::web {
namespace {

void drawEntries(Game& game, Ui& ui, Rect& flow) {
  headingRow(ui, flow, "Menu", Align::Centre);
  int count = 0;
  Rect row;
  const auto entry = [&](const std::string& text, const std::string& whyDisabled = {}) {
    if (count % 2 == 0) row = flow.cutTop(std::max(ui.tap(), 24), 3);
    return button(ui, row.column(count++ % 2, 2, 3),
                  {.id = idFrom(text), .label = text, .whyDisabled = whyDisabled});
  };
  if (game.sideGame()) {
    if (entry("Codex")) game.visit(codexScreen(game));
    if (entry("Leave")) leaveSideGame(game);
    return;
  }
  if (entry("Career")) game.visit(careerScreen(game));
  if (entry("Trophies")) game.visit(trophyCaseScreen());
  if (entry("Scouting")) game.visit(scoutingBookScreen(game));
  if (entry("Codex")) game.visit(codexScreen(game));
  if (entry("Rankings")) game.visit(rankingsScreen());
  if (entry("Bracket", game.career().hasTournament() ? "" : "No tournament is being played."))
    game.visit(fullFieldScreen());
  if (entry("Characters")) {
    game.show(titleScreen());
    game.visit(charactersScreen());
  }
  if (entry("Title")) game.show(titleScreen());
}

}  // namespace

Screen menuDialog() {
  return [](Game& game, Ui& ui) {
    ui.nameScreen("menu");
    if (ui.isCovered()) return;
    const Rect buttons = dialogBox(ui, {[&](Rect& flow) { drawEntries(game, ui, flow); }});
    if (button(ui, buttons.column(0, 2, 4), {.id = "settings", .label = "Settings"}))
      game.openDialog(settingsDialog());
    if (button(ui, buttons.column(1, 2, 4),
               {.id = "resume", .label = "Resume", .flow = Flow::Next, .keys = {"escape"}}))
      game.back();
  };
}

}  // namespace srps::web
