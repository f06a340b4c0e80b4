#include "classic/screens/common/chrome.h"
#include "classic/screens/common/tables.h"
#include "classic/screens/screens.h"

namespace srps::web {

Screen rankingsScreen() {
  return [boards = Leaderboards()](Game& game, Ui& ui) mutable {
    ui.nameScreen("rankings");
    drawMenuBackdrop(ui);
    boards.draw(ui, pageWithBack(game, ui, "Rankings"), game.career());
  };
}

}  // namespace srps::web
