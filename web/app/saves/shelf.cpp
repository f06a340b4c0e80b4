#include "app/chrome.h"
#include "app/dialogs.h"
#include "app/portraits.h"
#include "app/screens.h"
#include "core/text.h"

namespace srps::web {
namespace {

std::string storyOf(Shelved::Reason reason) {
  switch (reason) {
    case Shelved::Reason::Removed:
      return tr("You deleted or replaced it. It stays until the browser needs the room.");
    case Shelved::Reason::Unlisted: return tr("No account on this device says whose it is.");
    case Shelved::Reason::SetAside: break;
  }
  return tr("It was set aside when it did not open, and now it does.");
}

void bringBack(App& app, std::size_t index) {
  const Shelved& shelved = app.shelf().items()[index];
  const auto restore = [&app, index] {
    app.shelf().restore(index);
    app.back();
  };
  if (app.profiles().account()->owns(shelved.save.id)) {
    app.later(restore);
    return;
  }
  app.openDialog(confirmation(
      {.screen = "claim-career",
       .heading = tr("Is it yours?"),
       .text = tr("{name} may be the career of someone else who plays here. Take it into the account "
                  "{account} only if it is your own.",
                  {{"name", shelved.save.summary.name}, {"account", app.profiles().account()->username}}),
       .id = "confirm-claim",
       .verb = tr("Take it")},
      restore));
}

Screen eraseDialog(App& app, std::size_t index, const std::string& name) {
  return confirmation(
      {.screen = "erase-career",
       .heading = tr("Erase for good?"),
       .text = tr("The career and trophies of {name} cannot be brought back.", {{"name", name}}),
       .id = "confirm-erase",
       .verb = tr("Erase")},
      [&app, index] { app.shelf().erase(index); });
}

void drawShelved(App& app, Ui& ui, Rect& flow, std::size_t index) {
  const Shelved& shelved = app.shelf().items()[index];
  const std::string& name = shelved.save.summary.name;
  summaryRow(ui, flow, shelved.save.summary);
  textRow(ui, flow, tr(shelved.save.summary.progress));
  textRow(ui, flow, storyOf(shelved.reason), {Font::Small, ink::quiet});
  Rect buttons = flow.cutTop(ui.tap());
  const Rect erasePlace = buttons.cutRight(ui.tap(), 3);
  if (button(ui, buttons,
             {.id = concat("bring-back-", index),
              .label = tr("Bring back"),
              .whyDisabled = tr(reasonOf(app.profiles().checkRoomForCharacter()))}))
    bringBack(app, index);
  if (iconButton(ui, erasePlace,
                 {.id = concat("erase-", index), .label = tr("Erase {name}", {{"name", name}})},
                 "icon/delete"))
    app.openDialog(eraseDialog(app, index, name));
}

void drawShelf(App& app, Ui& ui) {
  ui.nameScreen("shelf");
  drawMenuBackdrop(ui);
  std::vector<Card> cards(app.shelf().items().size());
  for (std::size_t index = 0; index < cards.size(); ++index)
    cards[index] = {[&, index](Rect& flow) { drawShelved(app, ui, flow, index); }};
  if (cards.empty())
    cards.push_back(
        {[&](Rect& flow) { textRow(ui, flow, tr("The shelf is empty."), {.align = Align::Centre}); }});
  drawCards(ui, "shelf", pageWithBack(app, ui, tr("Shelf")), cards);
}

}  // namespace

Screen shelfScreen() { return drawShelf; }

}  // namespace srps::web
