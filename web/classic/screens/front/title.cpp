#include "platform/bridge.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/words.h"
#include "classic/screens/screens.h"

namespace srps::web {
namespace {

void continueCareerButton(Game& game, Ui& ui, Rect area) {
  const CareerView career = game.career();
  const bool isOver = career.progress().phase == CareerPhase::Finished;
  const std::string who = concat(career.persona(playerId).name,
                                 isOver ? ", retired" : concat(", season ", career.progress().season));
  ButtonFace face =
      blankButton(ui, area, {.id = "continue", .label = "Continue: " + who, .flow = Flow::Next});
  Rect lines = face.content.centred(face.content.w, 23);
  label(ui, lines.cutTop(11), "Continue", face.style);
  face.style.font = Font::Body;
  label(ui, lines, who, face.style);
  if (face.activated) showCareer(game);
}

void mainButton(Game& game, Ui& ui, Rect area) {
  const Profiles& profiles = game.profiles();
  if (profiles.career() != nullptr) {
    continueCareerButton(game, ui, area);
  } else if (profiles.account() != nullptr) {
    if (button(ui, area, {.id = "continue", .label = "Continue", .flow = Flow::Next}))
      game.visit(charactersScreen());
  } else if (button(ui, area, {.id = "new-account", .label = "New account", .flow = Flow::Next})) {
    game.visit(newAccountScreen());
  }
}

void accountButton(Game& game, Ui& ui, Rect area) {
  if (game.profiles().account() != nullptr) {
    if (plainButton(ui, area, {.id = "characters", .label = "Characters"})) game.visit(charactersScreen());
  } else if (plainButton(
                 ui, area,
                 {.id = "sign-in", .label = "Sign in", .takesFocus = game.profiles().hasAccounts()})) {
    game.visit(signInScreen());
  }
}

/// A device with nothing on it has only importing to offer.
void savesButton(Game& game, Ui& ui, Rect area) {
  const bool hasFaults = !game.profiles().faults().empty();
  if (!game.profiles().hasAccounts() && !hasFaults) {
    if (plainButton(ui, area, {.id = "import", .label = "Import"})) bridge::pickFile();
  } else if (plainButton(ui, area, {.id = "saves", .label = "Saves"}, hasFaults ? &shades::red : nullptr)) {
    game.visit(savesScreen());
  }
}

void drawFaultNotice(Ui& ui, Rect& screen) {
  Rect flow = screen.cutBottom(40).atMostWide(220);
  drawCard(ui, flow,
           {[&](Rect& card) {
              iconRow(ui, card, "icon/warning", "Part of what is saved here did not open. See Saves.");
            },
            Trim::Alert});
}

void drawTitle(Game& game, Ui& ui) {
  ui.nameScreen("title");
  ui.speaker().setMusic("title");
  previewPickedSave(game, ui);
  Rect canvas = ui.paint().clip();
  canvas.cutTop(ui.bounds().y);
  // In portrait the buttons would hide the stadium, so it stands above the lower two rows.
  const int raised = ui.isPortrait() ? 2 * ui.tap() - 6 : 0;
  backdrop(ui.paint(), "scene/title", Rect(canvas).cutTop(canvas.h - raised), canvas.centre().x);

  Rect screen = ui.bounds().inset(8, 2);
  const Rect logo = screen.cutTop(std::max(88, screen.h - 190));
  ui.paint().sprite("logo", logo);
  ui.mirror("Superhuman Rock Paper Scissors", logo);
  const Rect credit = screen.cutBottom(12, 2);
  dim(ui.paint(), {0, credit.y, canvas.w, canvas.bottom() - credit.y}, 220);
  label(ui, credit, "Game design by Jeff Sandler", {Font::Small, ink::quiet, Align::Centre});

  settingsButton(game, ui, {ui.bounds().right() - ui.tap() - 2, ui.bounds().y + 2, ui.tap(), ui.tap()});

  if (iconButton(ui, {2, ui.bounds().y + 2, ui.tap(), ui.tap()}, {.id = "intro", .label = "Watch the intro"},
                 "icon/play"))
    game.visit(introScreen(&Game::back));

  const int width = ui.isPortrait() ? 220 : 372;
  const int mainHeight = std::max(ui.tap(), 32);
  const Rect lesser = screen.cutBottom(ui.tap(), 3).atMostWide(ui.isPortrait() ? width : 280);
  Rect quick = screen.cutBottom(ui.isPortrait() ? ui.tap() : mainHeight, 3).atMostWide(width);
  mainButton(game, ui,
             ui.isPortrait() ? screen.cutBottom(mainHeight, 3).atMostWide(width) : quick.cutLeft(170, 3));
  if (button(ui, quick.column(0, 2, 3), {.id = "exhibition", .label = "Exhibition"}))
    game.visit(exhibitionScreen(game));
  if (button(ui, quick.column(1, 2, 3), {.id = "daily", .label = "Daily"})) game.visit(dailyScreen(game));
  accountButton(game, ui, lesser.column(0, 3, 3));
  savesButton(game, ui, lesser.column(1, 3, 3));
  if (plainButton(ui, lesser.column(2, 3, 3), {.id = "codex", .label = "Codex"}))
    game.visit(codexScreen(game));
  if (!game.profiles().faults().empty()) drawFaultNotice(ui, screen);
}

}  // namespace

Screen titleScreen() { return drawTitle; }

}  // namespace srps::web
