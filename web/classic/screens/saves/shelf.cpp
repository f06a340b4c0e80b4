#include "core/text.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/dialogs.h"
#include "classic/screens/common/people.h"
#include "classic/screens/screens.h"

namespace srps::web {
namespace {

std::string_view storyOf(Shelved::Reason reason) {
  switch (reason) {
    case Shelved::Reason::Removed:
      return "You deleted or replaced it. It stays until the browser needs the room.";
    case Shelved::Reason::Unlisted: return "No account on this device says whose it is.";
    case Shelved::Reason::SetAside: break;
  }
  return "It was set aside when it did not open, and now it does.";
}

void bringBack(Game& game, std::size_t index) {
  const Shelved& shelved = game.profiles().shelf()[index];
  const auto restore = [&game, index](Profiles& profiles) {
    profiles.restoreShelved(index);
    game.show(titleScreen());
    game.visit(charactersScreen());
  };
  if (game.profiles().account()->owns(shelved.file.id())) {
    game.later(restore);
    return;
  }
  game.openDialog(confirmation(
      {.screen = "claim-career",
       .heading = "Is it yours?",
       .text = concat(shelved.file.career.identity.name,
                      " may be the career of someone else who plays here. Take it into the account ",
                      game.profiles().account()->username, " only if it is your own."),
       .id = "confirm-claim",
       .verb = "Take it"},
      restore));
}

Screen eraseDialog(std::size_t index, const std::string& name) {
  return confirmation({.screen = "erase-career",
                       .heading = "Erase for good?",
                       .text = concat("The career and trophies of ", name, " cannot be brought back."),
                       .id = "confirm-erase",
                       .verb = "Erase"},
                      [index](Profiles& profiles) { profiles.eraseShelved(index); });
}

void drawShelved(Game& game, Ui& ui, Rect& flow, std::size_t index) {
  const Shelved& shelved = game.profiles().shelf()[index];
  const std::string& name = shelved.file.career.identity.name;
  careerRow(ui, flow, shelved.file);
  textRow(ui, flow, storyOf(shelved.reason), {Font::Small, ink::quiet});
  Rect buttons = flow.cutTop(ui.tap());
  const Rect erasePlace = buttons.cutRight(ui.tap(), 3);
  if (button(ui, buttons,
             {.id = concat("bring-back-", index),
              .label = "Bring back",
              .whyDisabled = game.profiles().checkRoomForCharacter().value_or("")}))
    bringBack(game, index);
  if (iconButton(ui, erasePlace, {.id = concat("erase-", index), .label = "Erase " + name}, "icon/delete"))
    game.openDialog(eraseDialog(index, name));
}

void drawShelf(Game& game, Ui& ui) {
  ui.nameScreen("shelf");
  drawMenuBackdrop(ui);
  std::vector<Card> cards(game.profiles().shelf().size());
  for (std::size_t index = 0; index < cards.size(); ++index)
    cards[index] = {[&, index](Rect& flow) { drawShelved(game, ui, flow, index); }};
  if (cards.empty())
    cards.push_back(
        {[&](Rect& flow) { textRow(ui, flow, "The shelf is empty.", {.align = Align::Centre}); }});
  drawCards(ui, "shelf", pageWithBack(game, ui, "Shelf"), cards);
}

}  // namespace

Screen shelfScreen() { return drawShelf; }

}  // namespace srps::web
