#include "ui/tableau.h"

#include "ui/scroll.h"
#include "ui/spectacle.h"

namespace srps::web {
namespace {

constexpr int factTime = 350;

void drawFacts(Ui& ui, Rect& flow, const Tableau& tableau, double shownAt) {
  const int elapsed = ui.clock().elapsed(shownAt, 4 * factTime);
  int start = 0;
  for (const Headline& fact : tableau.facts) {
    start += factTime;
    const int away = stillToGo(between(elapsed, start, start + factTime), flow.w + panelPadding.x);
    const int valueHeight = std::max(paragraphHeight(ui, Font::Small, fact.value, flow.w), 12);
    Rect row = flow.cutTop(paragraphHeight(ui, Font::Small, fact.caption, flow.w) + valueHeight,
                           ui.isPortrait() ? 3 : 1);
    const Rect value = row.cutBottom(valueHeight);
    ui.mirror(fact.caption + " " + fact.value, row);
    paragraph(ui, row, fact.caption, {Font::Small, ink::quiet, Align::Centre, colour::ink0, false});
    ui.paint().clipped(value.inset(-1), [&] {
      label(ui, value.moved(away, 0), fact.value,
            {Font::Heading, fact.colour, Align::Centre, colour::ink0, false});
    });
  }
}

}  // namespace

Rect drawTableau(Ui& ui, Rect area, const Tableau& tableau, double shownAt) {
  const Rect whole = area;
  const Rect scene = ui.isPortrait() ? area.cutTop(std::clamp(area.h - 205, 170, 264))
                                     : area.cutLeft(area.w - std::clamp(area.w * 2 / 5, 176, 230));
  // The canvas has a last column and row that show in part.
  const Rect bled{scene.x, scene.y, scene.w + (ui.isPortrait() ? 1 : 0), scene.h + (ui.isPortrait() ? 0 : 1)};
  ui.paint().clipped(bled, [&] { tableau.drawScene(bled); });
  if (!ui.isPortrait()) ui.paint().fill({bled.right(), bled.y, 1, bled.h}, colour::ink0);

  area = area.inset(4, 3).atMostWide(280);
  const Rect footer = area.cutBottom(std::max(ui.tap(), ui.isPortrait() ? 30 : 22), 3);
  const auto drawColumn = [&](Rect& flow) {
    drawCard(ui, flow, {[&](Rect& card) { drawFacts(ui, card, tableau, shownAt); }, Trim::Gold});
    for (const Card& note : tableau.notes) drawCard(ui, flow, note);
  };
  scrollPanel(ui, "facts", area, drawColumn, {.centred = true, .wheelArea = whole});
  return footer;
}

}  // namespace srps::web
