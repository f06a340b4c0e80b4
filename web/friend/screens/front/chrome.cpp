#include "friend/screens/front/chrome.h"

namespace srps::web::versus {

Rect frontPage(Friend& mode, Ui& ui, std::string_view title, Flow backFlow) {
  ui.speaker().setMusic("circuit-map");
  Rect canvas = ui.paint().clip();
  canvas.cutTop(ui.bounds().y);
  drawWorld(ui, "alley", canvas);
  dim(ui.paint(), canvas, 110);
  return pageWithBack(mode, ui, title, backFlow);
}

int heightOfNameField(Ui& ui) { return 12 + ui.tap(); }

void nameField(Ui& ui, Rect area, const std::string& id, const std::string& caption,
               const std::string& suggestion) {
  area = area.inset(8, 0);  // room for the cursor
  label(ui, area.cutTop(12), caption, {.font = Font::Small, .spoken = false});
  textField(ui, area, {.id = id, .label = caption, .suggestion = suggestion}, TwinRole::CharacterName);
}

std::optional<std::string> typedName(const Friend& mode, Ui& ui, const std::string& id) {
  const Name name = mode.app().profiles().readName(bridge::fieldValue(id));
  const Verdict refused = checkCharacterName(name);
  if (refused) ui.notify(tr(reasonOf(refused)));
  return refused ? std::nullopt : std::optional(name.text);
}

std::string ownNameOf(Friend& mode) {
  const std::string& given = mode.matches().get().names[Party::Host];
  const Account* account = mode.app().profiles().account();
  return given.empty() && account != nullptr ? account->username : given;
}

Per<Party, std::string> sharedNamesOf(Friend& mode) {
  const Per<Party, std::string> numbered{
      {tr("Player {number}", {{"number", 1}}), tr("Player {number}", {{"number", 2}})}};
  Per<Party, std::string> names{{ownNameOf(mode), mode.matches().get().names[Party::Guest]}};
  for (const Party party : every<Party>()) {
    if (names[party].empty()) names[party] = numbered[party];
  }
  return mode.personHere(names[Party::Host]).key == mode.personHere(names[Party::Guest]).key ? numbered
                                                                                             : names;
}

}  // namespace srps::web::versus
