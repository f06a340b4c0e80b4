#include "app/saves/exports.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/run/final_hands.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/spectacle.h"

namespace srps::web::circuit {
namespace {

/// It fits the least canvas either way up, since the picture is copied from the screen.
constexpr Point uprightCard{208, 208};
constexpr Point sidewaysCard{360, 128};

void drawCardPage(Circuit& mode, Ui& ui) {
  ui.nameScreen("circuit-card");
  drawMenuBackdrop(ui);
  Rect body = pageWithBack(mode, ui, tr("Your hands"));
  const Rect footer = footerOf(ui, body);
  const Point size = ui.isPortrait() ? uprightCard : sidewaysCard;
  const Rect card = body.centred(size.x, size.y);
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
  if (button(ui, footer, {.id = "export-picture", .label = tr("Save picture")}))
    bridge::offerPicture(fileNameFor(trIn("file name", "ring circuit hands"), "png"), card);
}

}  // namespace

Screen cardScreen() { return drawCardPage; }

}  // namespace srps::web::circuit
