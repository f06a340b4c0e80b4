#include "screens/common/chrome.h"
#include "screens/common/trophies.h"
#include "screens/screens.h"

namespace srps::web {

Screen trophyCaseScreen() {
  return [](Game& game, Ui& ui) {
    ui.nameScreen("trophy-case");
    const CareerView career = game.career();
    drawMenuBackdrop(ui);
    drawCards(ui, "trophies", pageWithBack(game, ui, "Trophies"),
              {trophyCaseCard(ui, career), plaqueCard(ui, career)});
  };
}

}  // namespace srps::web
