#include "app/saves/exports.h"

#include "account/exports.h"
#include "core/text.h"
#include "platform/bridge.h"
#include "ui/buttons.h"

namespace srps::web {

std::string fileNameFor(std::string_view subject, std::string_view extension) {
  return concat("srps-", bridge::slugOf(std::string(subject)), ".", extension);
}

void offerCharacter(const Profiles& profiles, const std::string& id, std::string_view subject) {
  bridge::offerFile(fileNameFor(subject, "json"), exportCharacter(profiles, id));
}

void offerAccount(const Profiles& profiles) {
  bridge::offerFile(
      fileNameFor(trIn("file name", "account {name}", {{"name", profiles.account()->username}}), "json"),
      exportAccount(profiles));
}

void offerEverything(const Profiles& profiles) {
  bridge::offerFile(fileNameFor("everything", "json"), exportEverything(profiles));
}

void drawNotSavedNotice(const Profiles& profiles, Ui& ui) {
  Rect strip = ui.reserveTop(ui.tap());
  ui.paint().fill(strip, colour::red1);
  if (button(ui, strip.cutRight(58, 2), {.id = "export-unsaved", .label = tr("Export")})) {
    offerEverything(profiles);
    ui.notify(tr("The file has every account on this device, with the play that is not saved."), Trim::Gold);
  }
  const std::string notice = tr("Not saved. This browser's storage is full or blocked.");
  strip.cutLeft(3);
  paragraph(ui, strip.centred(strip.w, paragraphHeight(ui, Font::Small, notice, strip.w)), notice,
            {Font::Small});
}

void storageRiskRows(Ui& ui, Rect& flow) {
  const bridge::Keeping keeping = bridge::keeping();
  if (keeping == bridge::Keeping::Promised) return;
  iconRow(ui, flow, "icon/warning", tr("This browser has not promised to keep your saves."), ink::gold);
  const TextStyle note{Font::Small, ink::quiet};
  textRow(ui, flow, tr("It may clear them when it wants room. Safari does after seven days without a visit."),
          note);
  if (keeping == bridge::Keeping::InstallByMenu) {
    textRow(
        ui, flow,
        tr("An installed game is safer: in the browser's menu or Share sheet, choose Install or Add to Home "
           "Screen. It may start out empty, so save a backup first and import it there."),
        note);
  } else if (keeping == bridge::Keeping::InstallByButton &&
             button(ui, flow.cutTop(ui.tap(), 3), {.id = "install", .label = tr("Install the game")})) {
    bridge::offerToInstall();
  }
}

}  // namespace srps::web
