#include "app/dialogs.h"
#include "app/saves/faults.h"
#include "app/screens.h"
#include "classic/screens/career.h"
#include "classic/screens/common/backup.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/people.h"
#include "classic/screens/common/words.h"
#include "classic/screens/front/screens.h"

namespace srps::web::classic {
namespace {

Screen deleteDialog(App& app, const std::string& id, const std::string& name) {
  const bool isSaved = app.profiles().isSaved();
  return confirmation(
      {.screen = "delete-character",
       .heading = isSaved ? tr("Delete this career?") : tr("Delete for good?"),
       .text =
           isSaved
               ? tr("{name} goes to your shelf, and can be brought back until the browser needs the room.",
                    {{"name", name}})
               : tr("The browser has no room to keep {name}, who cannot be brought back.", {{"name", name}}),
       .id = "confirm-delete",
       .verb = tr("Delete")},
      [&app, id = id] { app.shelf().put(id); });
}

void drawShelfLink(Classic& mode, Ui& ui, Rect& flow) {
  textRow(ui, flow,
          tr("{count, plural, one {# career} other {# careers}} can be brought back.",
             {{"count", mode.app().shelf().items().size()}}));
  if (button(ui, flow.cutTop(ui.tap()), {.id = "shelf", .label = tr("Shelf")})) mode.visit(shelfScreen());
}

void drawPasswordOffer(Classic& mode, Ui& ui, Rect& flow) {
  textRow(ui, flow, tr("This account has no password, so anyone at this device can open it."),
          {Font::Small, ink::quiet});
  if (button(ui, flow.cutTop(ui.tap()), {.id = "set-password", .label = tr("Set password")}))
    mode.visit(setPasswordScreen());
}

void drawCharacter(Classic& mode, Ui& ui, Rect& flow, std::size_t index) {
  const Character& character = mode.careers().all()[index];
  const CareerView career = character.chronicle().view();
  const Persona player = career.persona(playerId);
  const std::string& name = player.name;
  personRow(ui, flow, player,
            {tr(stageOf(career)), tr(ratingLine(career, playerId)), tr(rulesOf(character.chronicle()))});

  Rect buttons = flow.cutTop(ui.tap());
  const Rect deletePlace = buttons.cutRight(ui.tap(), 3);
  const Rect exportPlace = buttons.cutRight(ui.tap(), 3);
  const ButtonFace play = blankButton(
      ui, buttons,
      {.id = concat("play-", index), .label = tr("Play as {name}", {{"name", name}}), .flow = Flow::Choice},
      &shades::gold);
  label(ui, play.content, tr("Play"), play.style);
  if (play.activated) {
    mode.later([&mode, index] { mode.careers().choose(index); });
    showCareer(mode);
  }
  if (iconButton(ui, exportPlace,
                 {.id = concat("export-", index), .label = tr("Export {name}", {{"name", name}})},
                 "icon/export"))
    offerCareer(mode.profiles(), character);
  if (iconButton(ui, deletePlace,
                 {.id = concat("delete-", index), .label = tr("Delete {name}", {{"name", name}})},
                 "icon/delete"))
    mode.openDialog(deleteDialog(mode, character.id, name));
}

Card characterCard(Classic& mode, Ui& ui, std::size_t index) {
  const Profiles& profiles = mode.profiles();
  if (const Fault* fault =
          profiles.vault().faultOf(mode.careers().kind().unitOf(mode.careers().all()[index].id)))
    return faultCard(mode, ui, fault - profiles.faults().data());
  return {[&mode, &ui, index](Rect& flow) { drawCharacter(mode, ui, flow, index); }};
}

void drawCharacters(Classic& mode, Ui& ui) {
  ui.nameScreen("characters");
  drawMenuBackdrop(ui);
  const Profiles& profiles = mode.profiles();
  const bool canPlay =
      std::ranges::any_of(mode.careers().all(), [](const Character& each) { return each.file != nullptr; });
  const Verdict noRoom = profiles.checkRoomForCharacter();
  Rect body = pageWithBack(mode, ui, tr("Characters"), Flow::None);
  Rect footer = footerOf(ui, body);
  label(ui, body.cutTop(12, 1), tr("Signed in as {name}", {{"name", profiles.account()->username}}),
        {.colour = ink::quiet, .align = Align::Centre});

  std::vector<Card> cards(mode.careers().all().size());
  for (std::size_t index = 0; index < cards.size(); ++index) cards[index] = characterCard(mode, ui, index);
  if (cards.empty())
    cards.push_back(
        {[&](Rect& flow) { textRow(ui, flow, tr("No characters yet."), {.align = Align::Centre}); }});
  if (!mode.app().shelf().items().empty())
    cards.push_back({[&](Rect& flow) { drawShelfLink(mode, ui, flow); }});
  if (profiles.account()->password.hash.empty())
    cards.push_back({[&](Rect& flow) { drawPasswordOffer(mode, ui, flow); }});
  drawCards(ui, "characters", body, cards);

  const Flow signOutFlow = !canPlay && noRoom ? Flow::Next : Flow::None;
  if (button(ui, footer.cutLeft(footer.w * 2 / 5, 4),
             {.id = "sign-out", .label = tr("Sign out"), .flow = signOutFlow})) {
    mode.later([&mode] { mode.app().profiles().signOut(); });
    mode.show(titleScreen());
  }
  if (button(ui, footer,
             {.id = "new-character",
              .label = tr("New character"),
              .flow = canPlay ? Flow::None : Flow::Next,
              .whyDisabled = tr(reasonOf(noRoom))})) {
    mode.visit(newCharacterScreen());
  }
}

}  // namespace

Screen charactersScreen() { return drawCharacters; }

}  // namespace srps::web::classic
