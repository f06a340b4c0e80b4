#include "platform/bridge.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/words.h"
#include "classic/screens/saves/exports.h"
#include "classic/screens/saves/faults.h"
#include "classic/screens/screens.h"

namespace srps::web {
namespace {

void drawImport(Ui& ui, Rect& flow) {
  headingRow(ui, flow, "Import");
  textRow(ui, flow, "Bring in a character, an account or a whole backup. You see what it holds first.");
  if (button(ui, flow.cutTop(ui.tap()), {.id = "import", .label = "Import a file"})) bridge::pickFile();
}

bool hasSeasonToLose(const Profiles& profiles) {
  return std::ranges::any_of(profiles.characters(), [](const Character& each) {
    return each.file && !each.file->career.honours.seasons.empty();
  });
}

std::string contentsOfAccount(const Profiles& profiles) {
  if (profiles.account() == nullptr) return "One account, with its password and its careers.";
  const int damaged = countIf(profiles.characters(), [](const Character& each) { return !each.file; });
  return concat(profiles.account()->username, ": password, achievements, streak and ",
                counted(sizeOf(profiles.characters()), "career"), ".",
                damaged > 0 ? " What did not open goes as it is, with any last good copy." : "");
}

void drawExport(Ui& ui, Rect& flow, const Profiles& profiles) {
  const TextStyle note{Font::Small, ink::quiet};
  headingRow(ui, flow, "Export");
  if (hasSeasonToLose(profiles)) storageRiskRows(ui, flow);
  const bool isSignedIn = profiles.account() != nullptr;
  if (button(ui, flow.cutTop(ui.tap(), 2),
             {.id = "export-account",
              .label = "Export account",
              .whyDisabled = isSignedIn ? "" : "Sign in first."}))
    exportAccount(profiles);
  textRow(ui, flow, contentsOfAccount(profiles), note);
  if (button(ui, flow.cutTop(ui.tap(), 2), {.id = "export-everything", .label = "Export everything"}))
    exportEverything(profiles);
  textRow(ui, flow, "Every account on this device with all its careers, and the settings.", note);
  textRow(ui, flow, "Passwords go scrambled. Careers do not: anyone with the file can read them.", note);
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
