#include "app/saves/faults.h"

#include "app/chrome.h"
#include "app/dialogs.h"
#include "app/saves/exports.h"
#include "core/text.h"

namespace srps::web {
namespace {

Screen recoveryDialog(App& app, std::size_t index, bool hasGoodCopy) {
  return confirmation(
      {.screen = "recover",
       .heading = hasGoodCopy ? tr("Use the last good copy?") : tr("Go on without it?"),
       .text = concat(
           hasGoodCopy ? tr("Play since that copy was made is not in it.") : tr("It has no good copy."), " ",
           tr("What could not be opened is set aside, and Export everything still includes it. Any sound "
              "career that no account then lists is offered under Characters.")),
       .id = "confirm-recover",
       .verb = hasGoodCopy ? tr("Restore") : tr("Set aside")},
      [&app, index] { app.profiles().recover(index); });
}

void drawFault(App& app, Ui& ui, Rect& flow, std::size_t index) {
  const Fault& fault = app.profiles().faults()[index];
  iconRow(ui, flow, "icon/warning",
          tr("{fault} Nothing has been written over it.", {{"fault", fault.message}}), ink::bad);
  textRow(ui, flow, tr(fault.detail), {Font::Small, ink::quiet});
  if (button(ui, flow.cutTop(ui.tap(), 3),
             {.id = concat("recover-", index),
              .label = fault.hasGoodCopy ? tr("Last good copy") : tr("Set it aside")}))
    app.openDialog(recoveryDialog(app, index, fault.hasGoodCopy));
  if (button(ui, flow.cutTop(ui.tap()), {.id = concat("export-raw-", index), .label = tr("Export raw data")}))
    offerEverything(app.profiles());
}

}  // namespace

Card faultCard(App& app, Ui& ui, std::size_t index) {
  return {[&app, &ui, index](Rect& flow) { drawFault(app, ui, flow, index); }, Trim::Alert};
}

}  // namespace srps::web
