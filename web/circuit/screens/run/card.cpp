#include "app/saves/picture_page.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/run/final_hands.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/spectacle.h"

namespace srps::web::circuit {
namespace {

constexpr Point uprightCard{208, 208};
constexpr Point sidewaysCard{360, 128};

void drawHandsCard(const Circuit& mode, Ui& ui, Rect card) {
  Rect scene = card;
  Rect words = ui.isPortrait() ? scene.cutTop(70) : scene.cutLeft(130);
  ui.paint().fill(words, colour::ink0);
  drawWorld(ui, mode.sight().world().id, scene, 60);
  dim(ui.paint(), scene, 90);
  ui.paint().clipped(scene, [&] { drawFinalHands(mode, ui, scene, true, std::nullopt); });
  words = words.inset(4);
  headingRow(ui, words, tr("Ring Circuit"), Align::Centre);
  const std::string code = recordOf(mode.run()).code;
  label(ui, words.cutBottom(12), code, {Font::Body, ink::quiet, Align::Centre});
  paragraph(ui, words,
            concat(tr(outcomeOf(mode.run())), " ",
                   tr("{terms}. Best round: {best}.",
                      {{"terms", termsOf(mode.run())}, {"best", mode.view().ledger.bestRound}})),
            {.align = Align::Centre});
  ui.paint().outline(card, colour::gold2);
}

void drawCardPage(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-card");
  drawPicturePage(mode, ui,
                  {tr("Your hands"), trIn("file name", "ring circuit hands"),
                   ui.isPortrait() ? uprightCard : sidewaysCard},
                  [&](Rect card) { drawHandsCard(mode, ui, card); });
}

}  // namespace

Screen cardScreen() { return drawCardPage; }

}  // namespace srps::web::circuit
