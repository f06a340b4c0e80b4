#include "screens/common/chrome.h"
#include "screens/common/people.h"
#include "screens/common/words.h"
#include "screens/screens.h"

namespace srps::web {
namespace {

std::string nameOf(const Character& character) {
  return character.career ? character.career->identity.name : "this character";
}

Screen deleteDialog(std::size_t index) {
  return [index](Game& game, Ui& ui) {
    ui.nameScreen("delete-character");
    const auto drawQuestion = [&](Rect& flow) {
      headingRow(ui, flow, "Delete for good?");
      textRow(ui, flow,
              concat("The career and trophies of ", nameOf(game.profiles().characters()[index]),
                     " cannot be brought back."));
    };
    const Rect buttons = dialogBox(ui, {drawQuestion, Trim::Alert});
    if (button(ui, buttons.column(0, 2, 4), {.id = "confirm-delete", .label = "Delete"}, &shades::red)) {
      game.later([index](Profiles& profiles) { profiles.deleteCharacter(index); });
      game.back();
    }
    if (button(ui, buttons.column(1, 2, 4),
               {.id = "keep", .label = "Keep", .flow = Flow::Next, .keys = {"escape"}}))
      game.back();
  };
}

std::string stageOf(const CareerView& career) {
  if (career.progress().phase != CareerPhase::Finished)
    return concat("Season ", career.progress().season, " of ", career.seasons());
  return career.honours().inducted ? "Hall of Famer" : "Retired";
}

void drawCharacter(Game& game, Ui& ui, Rect& flow, std::size_t index) {
  const Character& character = game.profiles().characters()[index];
  if (character.career) {
    const CareerView career(game.content(), *character.career);
    personRow(ui, flow, career.persona(playerId), {stageOf(career), ratingLine(career, playerId)});
  } else {
    iconRow(ui, flow, "icon/warning", character.problem + " It has been left as it is.", ink::bad);
  }

  Rect buttons = flow.cutTop(ui.tap());
  const Rect deletePlace = buttons.cutRight(ui.tap(), 3);
  if (character.career) {
    const ButtonFace play = blankButton(
        ui, buttons,
        {.id = concat("play-", index), .label = "Play as " + nameOf(character), .flow = Flow::Choice},
        &shades::gold);
    label(ui, play.content, "Play", play.style);
    if (play.activated) {
      game.later([index](Profiles& profiles) { profiles.chooseCharacter(index); });
      showCareer(game);
    }
  }
  if (iconButton(ui, deletePlace, {.id = concat("delete-", index), .label = "Delete " + nameOf(character)},
                 "icon/delete")) {
    game.openDialog(deleteDialog(index));
  }
}

void drawCharacters(Game& game, Ui& ui) {
  ui.nameScreen("characters");
  drawMenuBackdrop(ui);
  const Profiles& profiles = game.profiles();
  const bool canPlay = std::ranges::any_of(profiles.characters(),
                                           [](const Character& each) { return each.career.has_value(); });
  const Complaint noRoom = profiles.checkRoomForCharacter();
  Rect body = pageWithBack(game, ui, "Characters", Flow::None);
  Rect footer = footerOf(ui, body);
  label(ui, body.cutTop(12, 1), "Signed in as " + profiles.account()->username,
        {.colour = ink::quiet, .align = Align::Centre});

  std::vector<Card> cards(profiles.characters().size());
  for (std::size_t index = 0; index < cards.size(); ++index) {
    cards[index] = {[&, index](Rect& flow) { drawCharacter(game, ui, flow, index); }};
  }
  if (cards.empty())
    cards.push_back({[&](Rect& flow) { textRow(ui, flow, "No characters yet.", {.align = Align::Centre}); }});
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
