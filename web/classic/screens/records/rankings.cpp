#include "classic/screens/common/chrome.h"
#include "classic/screens/common/tables.h"
#include "classic/screens/records/screens.h"

namespace srps::web::classic {

Screen rankingsScreen() {
  return [boards = Leaderboards()](Classic& mode, Ui& ui) mutable {
    ui.nameScreen("rankings");
    drawMenuBackdrop(ui);
    boards.draw(ui, pageWithBack(mode, ui, tr("Rankings")), mode.career());
  };
}

}  // namespace srps::web::classic
