#include "app/chrome.h"
#include "app/saves/exports.h"
#include "app/saves/faults.h"
#include "app/screens.h"
#include "core/text.h"
#include "platform/bridge.h"

namespace srps::web {
namespace {

void drawImport(Ui& ui, Rect& flow) {
  headingRow(ui, flow, tr("Import"));
  textRow(ui, flow, tr("Bring in a character, an account or a whole backup. You see what it holds first."));
  if (button(ui, flow.cutTop(ui.tap()), {.id = "import", .label = tr("Import a file")})) bridge::pickFile();
}

bool isWorthABackup(const Modes& modes) {
  return std::ranges::any_of(modes.table(),
                             [&](const ModeListing& each) { return modes.running(each)->isWorthABackup(); });
}

std::string contentsOfAccount(const Profiles& profiles) {
  if (profiles.account() == nullptr) return tr("One account, with its password and its careers.");
  const std::vector<std::string>& ids = profiles.account()->characterIds;
  const int damaged = countIf(ids, [&](const std::string& id) {
    return profiles.vault().faultOf(profiles.characterKind().unitOf(id)) != nullptr;
  });
  const std::string holds =
      tr("{name}: password, achievements, streak, Circuit runs, friends and {careers, plural, one {# career} "
         "other {# "
         "careers}}.",
         {{"name", profiles.account()->username}, {"careers", ids.size()}});
  return damaged > 0 ? concat(holds, " ", tr("What did not open goes as it is, with any last good copy."))
                     : holds;
}

void drawExport(App& app, Ui& ui, Rect& flow) {
  const Profiles& profiles = app.profiles();
  const TextStyle note{Font::Small, ink::quiet};
  headingRow(ui, flow, tr("Export"));
  if (isWorthABackup(app.modes())) storageRiskRows(ui, flow);
  const bool isSignedIn = profiles.account() != nullptr;
  if (button(ui, flow.cutTop(ui.tap(), 2),
             {.id = "export-account",
              .label = tr("Export account"),
              .whyDisabled = isSignedIn ? "" : tr("Sign in first.")}))
    offerAccount(profiles);
  textRow(ui, flow, contentsOfAccount(profiles), note);
  if (button(ui, flow.cutTop(ui.tap(), 2), {.id = "export-everything", .label = tr("Export everything")}))
    offerEverything(profiles);
  textRow(ui, flow,
          tr("Every account on this device with all its careers, any Circuit runs, and the settings."), note);
  textRow(ui, flow, tr("Passwords go scrambled. Careers do not: anyone with the file can read them."), note);
}

void drawOtherWays(App& app, Ui& ui, Rect& flow) {
  for (const ModeListing& listing : app.modes().table()) {
    for (const TitleEntry& entry : listing.entries) {
      if (entry.place == TitleEntry::Place::Saves &&
          button(ui, flow.cutTop(ui.tap(), 2), {.id = entry.id, .label = tr(entry.label)}))
        app.modes().enter(listing, entry.id);
    }
  }
}

void drawSaves(App& app, Ui& ui) {
  ui.nameScreen("saves");
  previewPickedSave(app, ui);
  drawMenuBackdrop(ui);
  std::vector<Card> cards(app.profiles().faults().size());
  for (std::size_t index = 0; index < cards.size(); ++index) cards[index] = faultCard(app, ui, index);
  cards.push_back({[&](Rect& flow) { drawImport(ui, flow); }});
  cards.push_back({[&](Rect& flow) {
    drawExport(app, ui, flow);
    drawOtherWays(app, ui, flow);
  }});
  drawCards(ui, "saves", pageWithBack(app, ui, tr("Saves")), cards);
}

}  // namespace

Screen savesScreen() { return drawSaves; }

}  // namespace srps::web
