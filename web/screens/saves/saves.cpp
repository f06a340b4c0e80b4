#include "platform/bridge.h"
#include "screens/common/chrome.h"
#include "screens/saves/exports.h"
#include "screens/saves/faults.h"
#include "screens/screens.h"

namespace srps::web {
namespace {

void drawImport(Ui& ui, Rect& flow) {
  headingRow(ui, flow, "Import");
  textRow(ui, flow, "Bring in a character or an account from a file. You see what it holds first.");
  if (button(ui, flow.cutTop(ui.tap()), {.id = "import", .label = "Import a file"})) bridge::pickFile();
}

void drawExport(Ui& ui, Rect& flow, const Profiles& profiles) {
  headingRow(ui, flow, "Export");
  textRow(ui, flow,
          "Keep a backup, and make one before you install the game as an app: it may start out empty.");
  const bool isSignedIn = profiles.account() != nullptr;
  if (button(ui, flow.cutTop(ui.tap(), 3),
             {.id = "export-account",
              .label = "Export account",
              .whyDisabled = isSignedIn ? "" : "Sign in first."}))
    exportAccount(profiles);
  if (button(ui, flow.cutTop(ui.tap()), {.id = "export-everything", .label = "Export everything"}))
    exportEverything(profiles);
}

void drawSaves(Game& game, Ui& ui) {
  ui.nameScreen("saves");
  previewPickedSave(game, ui);
  drawMenuBackdrop(ui);
  std::vector<Card> cards(game.profiles().faults().size());
  for (std::size_t index = 0; index < cards.size(); ++index) cards[index] = faultCard(game, ui, index);
  cards.push_back({[&](Rect& flow) { drawImport(ui, flow); }});
  cards.push_back({[&](Rect& flow) { drawExport(ui, flow, game.profiles()); }});
  drawCards(ui, "saves", pageWithBack(game, ui, "Saves"), cards);
}

}  // namespace

Screen savesScreen() { return drawSaves; }

}  // namespace srps::web
