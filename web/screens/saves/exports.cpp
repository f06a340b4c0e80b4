#include "screens/saves/exports.h"

#include "core/text.h"
#include "platform/bridge.h"
#include "ui/buttons.h"

namespace srps::web {

std::string fileNameFor(std::string_view subject, std::string_view extension) {
  std::string name = "srps";
  const std::string plain = idFrom(subject);
  for (const std::string_view word : split(plain, '-')) {
    if (!word.empty()) name += concat("-", word);
  }
  return concat(name, ".", extension);
}

void exportCharacter(const CareerFile& file) {
  const std::string subject = concat(file.career.identity.name, " season ", file.career.progress.season);
  bridge::offerFile({fileNameFor(subject, "json"), Profiles::exportCharacter(file)});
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
    if (profiles.account() != nullptr) {
      exportAccount(profiles);
    } else {
      exportEverything(profiles);
    }
  }
  constexpr std::string_view notice = "Not saved. This browser's storage is full or blocked.";
  strip.cutLeft(3);
  paragraph(ui, strip.centred(strip.w, paragraphHeight(ui, Font::Small, notice, strip.w)), notice,
            {Font::Small});
}

Card backupCard(Ui& ui, const CareerFile& file) {
  return {[&](Rect& flow) {
    textRow(ui, flow, "Browsers can clear their storage. A backup file keeps this career safe.",
            {Font::Small, ink::quiet});
    if (button(ui, flow.cutTop(ui.tap()), {.id = "backup", .label = "Save a backup"})) exportCharacter(file);
  }};
}

}  // namespace srps::web
