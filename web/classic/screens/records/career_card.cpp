#include "app/saves/picture_page.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/statistics.h"
#include "classic/screens/common/trophies.h"
#include "classic/screens/common/words.h"
#include "classic/screens/records/chart.h"
#include "classic/screens/records/screens.h"
#include "platform/bridge.h"

namespace srps::web::classic {
namespace {

/// It fits the least canvas either way up, since the picture is copied from the screen.
constexpr Point uprightSize{200, 208};
constexpr Point sidewaysSize{360, 128};

void drawFace(Ui& ui, Rect area, const Chronicle& chronicle) {
  const CareerView career = chronicle.view();
  ui.paint().fill(area, colour::ink0);
  Rect inner = panel(ui.paint(), {area.x, area.y, area.w - 1, area.h - 1}, Trim::Gold);
  textRow(ui, inner, tr("Superhuman Rock Paper Scissors"), {Font::Small, ink::gold, Align::Centre});
  Rect person = ui.isPortrait() ? inner.cutTop(83, 3) : inner.cutLeft(inner.w / 2 - 4, 6);
  personRow(ui, person, career.persona(playerId),
            {tr(stageOf(career)), tr(ratingLine(career, playerId)), tr(rulesOf(chronicle))}, Side::Own,
            Mood::Happy);
  factRow(ui, person, tr("Won-lost"), recordLine(career.careerTally()));
  factRow(ui, person, tr("Best Elo"), concat(career.peakElo()));

  const Rect cups = inner.cutTop(trophySize.y + 10, 3);
  for (int tier = 1; tier <= career.topTier(); ++tier) {
    Rect place = cups.column(tier - 1, career.topTier());
    const int titles = career.timesPlaced(tier, 1);
    drawTrophy(ui, place.cutTop(trophySize.y), tier, 1, titles > 0);
    label(ui, place, concat("×", titles), {Font::Small, titles > 0 ? ink::gold : ink::faint, Align::Centre});
  }
  drawChart(ui, inner, eloChart(career));
}

}  // namespace

Screen careerCardScreen() {
  return [](Classic& mode, Ui& ui) {
    ui.nameScreen("career-card");
    drawPicturePage(mode, ui,
                    {tr("Career card"),
                     trIn("file name", "{name} card", {{"name", mode.career().persona(playerId).name}}),
                     ui.isPortrait() ? uprightSize : sidewaysSize},
                    [&](Rect card) { drawFace(ui, card, mode.chronicle()); });
  };
}

}  // namespace srps::web::classic
