#include "friend/screens/front/chrome.h"
#include "friend/screens/screens.h"

namespace srps::web::versus {
namespace {

void ratingRows(Ui& ui, Rect& flow, const Rating& rating, int place) {
  factRow(ui, flow, tr("{place}. {name}", {{"place", place}, {"name", rating.person.name}}),
          tr("Elo {rating}", {{"rating", rating.elo}}), ink::gold);
  for (const Rating::Against& record : rating.records)
    textRow(ui, flow,
            tr("Won {wins} and lost {losses} against {name}.",
               {{"wins", record.wins}, {"losses", record.losses}, {"name", record.name}}),
            {Font::Small, ink::quiet});
}

}  // namespace

Screen peopleScreen() {
  return [table = std::optional<std::vector<Rating>>()](Friend& mode, Ui& ui) mutable {
    ui.nameScreen("friend-people");
    if (!table) table = mode.people().get().table(mode.book().elo);
    std::vector<Card> cards(std::max(sizeOf(*table), 1), {[&](Rect& flow) {
                              textRow(ui, flow, tr("Nobody has finished a match here yet."));
                            }});
    for (int index = 0; index < sizeOf(*table); ++index)
      cards[index] = {[&, index](Rect& flow) { ratingRows(ui, flow, (*table)[index], index + 1); },
                      index == 0 ? Trim::Gold : Trim::Plain};
    drawCards(ui, "people", frontPage(mode, ui, tr("People met")), cards);
  };
}

}  // namespace srps::web::versus
