#include "classic/screens/common/chrome.h"
#include "classic/screens/common/dialogs.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"
#include "classic/screens/saves/exports.h"
#include "classic/screens/saves/faults.h"
#include "classic/screens/screens.h"

namespace srps::web {
namespace {

Screen deleteDialog(std::size_t index, const std::string& name, bool isSaved) {
  return confirmation(
      {.screen = "delete-character",
       .heading = isSaved ? "Delete this career?" : "Delete for good?",
       .text = isSaved
                   ? concat(name,
                            " goes to your shelf, and can be brought back until the browser needs the room.")
                   : concat("The browser has no room to keep ", name, ", who cannot be brought back."),
       .id = "confirm-delete",
       .verb = "Delete"},
      [index](Profiles& profiles) { profiles.deleteCharacter(index); });
}

void drawShelfLink(Game& game, Ui& ui, Rect& flow) {
  textRow(ui, flow, counted(sizeOf(game.profiles().shelf()), "career") + " can be brought back.");
  if (button(ui, flow.cutTop(ui.tap()), {.id = "shelf", .label = "Shelf"})) game.visit(shelfScreen());
}

void drawCharacter(Game& game, Ui& ui, Rect& flow, std::size_t index) {
  const CareerFile& file = *game.profiles().characters()[index].file;
  const std::string& name = file.career.identity.name;
  careerRow(ui, flow, file);

  Rect buttons = flow.cutTop(ui.tap());
  const Rect deletePlace = buttons.cutRight(ui.tap(), 3);
  const Rect exportPlace = buttons.cutRight(ui.tap(), 3);
  const ButtonFace play = blankButton(
      ui, buttons, {.id = concat("play-", index), .label = "Play as " + name, .flow = Flow::Choice},
      &shades::gold);
  label(ui, play.content, "Play", play.style);
  if (play.activated) {
    game.later([index](Profiles& profiles) { profiles.chooseCharacter(index); });
    showCareer(game);
  }
  if (iconButton(ui, exportPlace, {.id = concat("export-", index), .label = "Export " + name}, "icon/export"))
    exportCharacter(game.profiles(), file);
  if (iconButton(ui, deletePlace, {.id = concat("delete-", index), .label = "Delete " + name}, "icon/delete"))
    game.openDialog(deleteDialog(index, name, game.profiles().isSaved()));
}

Card characterCard(Game& game, Ui& ui, std::size_t index) {
  const Profiles& profiles = game.profiles();
  if (const Fault* fault = profiles.faultOf(profiles.characters()[index]))
    return faultCard(game, ui, fault - profiles.faults().data());
  return {[&game, &ui, index](Rect& flow) { drawCharacter(game, ui, flow, index); }};
}

void drawCharacters(Game& game, Ui& ui) {
  ui.nameScreen("characters");
  drawMenuBackdrop(ui);
  const Profiles& profiles = game.profiles();
  const bool canPlay =
      std::ranges::any_of(profiles.characters(), [](const Character& each) { return each.file.has_value(); });
  const Verdict noRoom = profiles.checkRoomForCharacter();
  Rect body = pageWithBack(game, ui, "Characters", Flow::None);
  Rect footer = footerOf(ui, body);
  label(ui, body.cutTop(12, 1), "Signed in as " + profiles.account()->username,
        {.colour = ink::quiet, .align = Align::Centre});

  std::vector<Card> cards(profiles.characters().size());
  for (std::size_t index = 0; index < cards.size(); ++index) cards[index] = characterCard(game, ui, index);
  if (cards.empty())
    cards.push_back({[&](Rect& flow) { textRow(ui, flow, "No characters yet.", {.align = Align::Centre}); }});
  if (!profiles.shelf().empty()) cards.push_back({[&](Rect& flow) { drawShelfLink(game, ui, flow); }});
  drawCards(ui, "characters", body, cards);

  const Flow signOutFlow = !canPlay && noRoom ? Flow::Next : Flow::None;
  if (button(ui, footer.cutLeft(footer.w * 2 / 5, 4),
             {.id = "sign-out", .label = "Sign out", .flow = signOutFlow})) {
    game.later([](Profiles& changing) { changing.signOut(); });
    game.show(titleScreen());
  }
  if (button(ui, footer,
             {.id = "new-character",
              .label = "New character",
              .flow = canPlay ? Flow::None : Flow::Next,
              .whyDisabled = noRoom.value_or("")})) {
    game.visit(newCharacterScreen());
  }
}

}  // namespace

Screen charactersScreen() { return drawCharacters; }

}  // namespace srps::web
