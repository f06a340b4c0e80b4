#include "classic/screens/saves/exports.h"

#include "core/text.h"
#include "platform/bridge.h"
#include "ui/buttons.h"

namespace srps::web {

std::string fileNameFor(std::string_view subject, std::string_view extension) {
  return concat("srps-", bridge::slugOf(std::string(subject)), ".", extension);
}

void exportCharacter(const Profiles& profiles, const CareerFile& file) {
  const std::string subject = concat(file.career.identity.name, " season ", file.career.progress.season);
  bridge::offerFile({fileNameFor(subject, "json"), profiles.exportCharacter(file)});
}

void exportAccount(const Profiles& profiles) {
  bridge::offerFile(
      {fileNameFor("account " + profiles.account()->username, "json"), profiles.exportAccount()});
}

void exportEverything(const Profiles& profiles) {
  bridge::offerFile({fileNameFor("everything", "json"), profiles.exportEverything()});
}

void drawNotSavedNotice(const Profiles& profiles, Ui& ui) {
  Rect strip = ui.reserveTop(ui.tap());
  ui.paint().fill(strip, colour::red1);
  if (button(ui, strip.cutRight(58, 2), {.id = "export-unsaved", .label = "Export"})) {
    exportEverything(profiles);
    ui.notify("The file has every account on this device, with the play that is not saved.", Trim::Gold);
  }
  constexpr std::string_view notice = "Not saved. This browser's storage is full or blocked.";
  strip.cutLeft(3);
  paragraph(ui, strip.centred(strip.w, paragraphHeight(ui, Font::Small, notice, strip.w)), notice,
            {Font::Small});
}

Card backupCard(Ui& ui, const Profiles& profiles) {
  return {[&](Rect& flow) {
    storageRiskRows(ui, flow);
    textRow(ui, flow, "A backup file keeps this career safe, whatever the browser does.",
            {Font::Small, ink::quiet});
    if (button(ui, flow.cutTop(ui.tap()), {.id = "backup", .label = "Save a backup"}))
      exportCharacter(profiles, *profiles.chosen());
  }};
}

void storageRiskRows(Ui& ui, Rect& flow) {
  const bridge::Keeping keeping = bridge::keeping();
  if (keeping == bridge::Keeping::Promised) return;
  iconRow(ui, flow, "icon/warning", "This browser has not promised to keep your saves.", ink::gold);
  const TextStyle note{Font::Small, ink::quiet};
  textRow(ui, flow, "It may clear them when it wants room. Safari does after seven days without a visit.",
          note);
  if (keeping == bridge::Keeping::InstallByMenu) {
    textRow(ui, flow,
            "An installed game is safer: in the browser's menu or Share sheet, choose Install or Add to Home "
            "Screen. It may start out empty, so save a backup first and import it there.",
            note);
  } else if (keeping == bridge::Keeping::InstallByButton &&
             button(ui, flow.cutTop(ui.tap(), 3), {.id = "install", .label = "Install the game"})) {
    bridge::offerToInstall();
  }
}

}  // namespace srps::web
