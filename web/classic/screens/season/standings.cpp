#include "classic/screens/career.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/tables.h"
#include "classic/screens/common/words.h"
#include "classic/screens/season/screens.h"

namespace srps::web::classic {

Screen standingsScreen() {
  return [boards = Leaderboards()](Classic& mode, Ui& ui) mutable {
    ui.nameScreen("standings");
    const CareerView career = mode.career();
    drawMenuBackdrop(ui);
    Rect body = pageWithMenu(mode, ui, tr("After season {season}", {{"season", career.progress().season}}));
    if (continueButton(
            ui, body,
            career.progress().season < career.seasons() ? tr("Next season") : tr("Hear the verdict")))
      advance(mode);
    boards.draw(ui, body, career);
  };
}

}  // namespace srps::web::classic
