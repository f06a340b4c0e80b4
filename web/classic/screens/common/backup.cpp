#include "classic/screens/common/backup.h"

#include "app/saves/exports.h"
#include "core/text.h"
#include "ui/buttons.h"

namespace srps::web::classic {

void offerCareer(const Profiles& profiles, const Character& character) {
  const CareerView career = character.chronicle().view();
  offerCharacter(profiles, character.id,
                 trIn("file name", "{name} season {season}",
                      {{"name", career.persona(playerId).name}, {"season", career.progress().season}}));
}

Card backupCard(const Classic& mode, Ui& ui) {
  return {[&](Rect& flow) {
    storageRiskRows(ui, flow);
    textRow(ui, flow, tr("A backup file keeps this career safe, whatever the browser does."),
            {Font::Small, ink::quiet});
    if (button(ui, flow.cutTop(ui.tap()), {.id = "backup", .label = tr("Save a backup")}))
      offerCareer(mode.profiles(), *mode.careers().chosen());
  }};
}

}  // namespace srps::web::classic
