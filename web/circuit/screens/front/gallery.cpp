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

/// They take a while to put into words, so that is done again only in another language.
class Shelves {
 public:
  const std::vector<Showcase>& of(const Circuit& mode) {
    if (std::exchange(madeFor_, languageRevision()) != languageRevision())
      all_ = shelvesOf(mode.standard(), mode.profile());
    return all_;
  }

 private:
  std::vector<Showcase> all_;
  int madeFor_ = -1;
};

Screen shelfScreen(Shelves shelves, int which) {
  return [shelves = std::move(shelves), which, page = 0](Circuit& mode, Ui& ui) mutable {
    const Showcase& shelf = shelves.of(mode)[which];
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
  return [kept = Shelves()](Circuit& mode, Ui& ui) mutable {
    const std::vector<Showcase>& shelves = kept.of(mode);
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
              mode.visit(shelfScreen(kept, index));
          }
          flow.cutTop(columns[0].y - flow.y);
        });
  };
}

}  // namespace srps::web::circuit
