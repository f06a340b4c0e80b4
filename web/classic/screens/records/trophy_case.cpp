#include "core/text.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/records/achievements.h"
#include "classic/screens/screens.h"

namespace srps::web {

Screen trophyCaseScreen() {
  return [open = 0](Game& game, Ui& ui) mutable {
    ui.nameScreen("trophy-case");
    const CareerView career = game.career();
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(game, ui, "Trophies");
    tabs(ui, body.cutTop(ui.tap(), 2).atMostWide(280), std::array<std::string, 2>{"Cups", "Achievements"},
         open);
    drawCards(ui, concat("trophies-", open), body,
              open == 0 ? std::vector{trophyCaseCard(ui, career), plaqueCard(ui, career)}
                        : achievementCards(game, ui));
  };
}

}  // namespace srps::web
