#include "circuit/ringside/common/blurbs.h"
#include "circuit/ringside/common/words.h"
#include "circuit/screens/common/chrome.h"
#include "circuit/screens/front/shelves.h"
#include "circuit/screens/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web::circuit {
namespace {

/// A long shelf is shown this many at a time.
constexpr int pageLength = 12;

Screen shelfScreen(Showcase shelf) {
  return [shelf = std::move(shelf), page = 0](Circuit& mode, Ui& ui) mutable {
    ui.nameScreen("circuit-shelf");
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(mode, ui, tr(shelf.name));
    const int pages = std::max((sizeOf(shelf.entries) + pageLength - 1) / pageLength, 1);
    if (pages > 1 &&
        plainButton(ui, footerOf(ui, body),
                    {.id = "next-page",
                     .label = tr("Page {page} of {pages}: turn", {{"page", page + 1}, {"pages", pages}}),
                     .repeats = true})) {
      page = (page + 1) % pages;
      ui.scrollState("shelf") = {};
    }
    std::vector<Card> cards;
    for (int index = page * pageLength; index < std::min((page + 1) * pageLength, sizeOf(shelf.entries));
         ++index)
      cards.push_back({[&, index](Rect& flow) { blurbRow(ui, flow, shelf.entries[index]); }});
    if (const int left = shelf.total - sizeOf(shelf.entries); left > 0 && page + 1 == pages)
      cards.push_back({[&ui, left](Rect& flow) {
        blurbRow(ui, flow, {"emblem/unknown", "?", tr("{count} still to find.", {{"count", left}})});
      }});
    drawCards(ui, "shelf", body, cards);
  };
}

}  // namespace

Screen galleryScreen() {
  return [shelves = std::vector<Showcase>()](Circuit& mode, Ui& ui) mutable {
    if (shelves.empty()) shelves = shelvesOf(mode.standard(), mode.profile());
    ui.nameScreen("circuit-gallery");
    drawMenuBackdrop(ui);
    scrollPanel(
        ui, "gallery", pageWithBack(mode, ui, tr("Gallery")).atMostWide(ui.isPortrait() ? 280 : 480),
        [&](Rect& flow) {
          const int count = ui.isPortrait() ? 1 : 3;
          std::array columns{flow.column(0, count, 3), flow.column(1, count, 3), flow.column(2, count, 3)};
          for (int index = 0; index < sizeOf(shelves); ++index) {
            const Showcase& shelf = shelves[index];
            if (blurbButton(ui, columns[index % count], {.id = concat("shelf-", shelf.id), .label = ""},
                            {shelf.sprite, tr(shelf.name),
                             tr("{found} of {total}", {{"found", shelf.found}, {"total", shelf.total}})}))
              mode.visit(shelfScreen(shelf));
          }
          flow.cutTop(columns[0].y - flow.y);
        });
  };
}

}  // namespace srps::web::circuit
