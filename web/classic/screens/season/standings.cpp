#include "classic/screens/common/chrome.h"
#include "classic/screens/common/tables.h"
#include "classic/screens/common/words.h"
#include "classic/screens/screens.h"

namespace srps::web {

Screen standingsScreen() {
  return [boards = Leaderboards()](Game& game, Ui& ui) mutable {
    ui.nameScreen("standings");
    const CareerView career = game.career();
    drawMenuBackdrop(ui);
    Rect body = pageWithMenu(game, ui, concat("After season ", career.progress().season));
    if (continueButton(ui, body,
                       career.progress().season < career.seasons() ? "Next season" : "Hear the verdict"))
      advance(game);
    boards.draw(ui, body, career);
  };
}

}  // namespace srps::web
