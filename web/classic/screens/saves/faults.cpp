#include "classic/screens/saves/faults.h"

#include "core/text.h"
#include "classic/screens/common/chrome.h"
#include "classic/screens/common/dialogs.h"
#include "classic/screens/saves/exports.h"

namespace srps::web {
namespace {

Screen recoveryDialog(std::size_t index, bool hasGoodCopy) {
  return confirmation(
      {.screen = "recover",
       .heading = hasGoodCopy ? "Use the last good copy?" : "Go on without it?",
       .text = concat(hasGoodCopy ? "Play since that copy was made is not in it." : "It has no good copy.",
                      " What could not be opened is set aside, and Export everything still includes it. Any "
                      "sound career that no account then lists is offered under Characters."),
       .id = "confirm-recover",
       .verb = hasGoodCopy ? "Restore" : "Set aside"},
      [index](Profiles& profiles) { profiles.recover(index); });
}

void drawFault(Game& game, Ui& ui, Rect& flow, std::size_t index) {
  const Fault& fault = game.profiles().faults()[index];
  iconRow(ui, flow, "icon/warning", fault.message + " Nothing has been written over it.", ink::bad);
  textRow(ui, flow, fault.detail, {Font::Small, ink::quiet});
  if (button(
          ui, flow.cutTop(ui.tap(), 3),
          {.id = concat("recover-", index), .label = fault.hasGoodCopy ? "Last good copy" : "Set it aside"}))
    game.openDialog(recoveryDialog(index, fault.hasGoodCopy));
  if (button(ui, flow.cutTop(ui.tap()), {.id = concat("export-raw-", index), .label = "Export raw data"}))
    exportEverything(game.profiles());
}

}  // namespace

Card faultCard(Game& game, Ui& ui, std::size_t index) {
  return {[&game, &ui, index](Rect& flow) { drawFault(game, ui, flow, index); }, Trim::Alert};
}

}  // namespace srps::web
