#include "classic/screens/common/chrome.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/records/achievements.h"
#include "classic/screens/records/screens.h"
#include "core/text.h"

namespace srps::web::classic {

Screen trophyCaseScreen() {
  return [open = 0](Classic& mode, Ui& ui) mutable {
    ui.nameScreen("trophy-case");
    const CareerView career = mode.career();
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(mode, ui, tr("Trophies"));
    tabs(ui, body.cutTop(ui.tap(), 2).atMostWide(280),
         {{"cups", tr("Cups")}, {"achievements", tr("Achievements")}}, open);
    drawCards(ui, concat("trophies-", open), body,
              open == 0 ? std::vector{trophyCaseCard(ui, career), plaqueCard(ui, career)}
                        : achievementCards(mode, ui));
  };
}

}  // namespace srps::web::classic
