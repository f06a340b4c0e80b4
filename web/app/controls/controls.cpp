#include "app/chrome.h"
#include "app/controls/names.h"
#include "app/controls/rebind.h"
#include "app/dialogs.h"
#include "app/screens.h"
#include "core/text.h"
#include "ui/scroll.h"

namespace srps::web {
namespace {

void drawSlot(App& app, Ui& ui, Rect area, BindingSlot slot) {
  const std::string name = buttonName(slot.device, app.profiles().settings().bindings.at(slot));
  const Message spoken = name.empty() ? msg("{action}: not set") : msg("{action}: {button}");
  const Control spec{.id = concat("bind-", nameOf(slot.action), "-", slot.index),
                     .label = tr(spoken.with({{"action", actionName(slot.action)}, {"button", name}})),
                     .whyDisabled = Bindings::isFixed(slot)
                                        ? tr("This one is fixed, so that you can always find your way.")
                                        : ""};
  ButtonFace face = blankButton(ui, area, spec);
  face.style.font = Font::Body;
  if (name.empty()) face.style.colour = ink::quiet;
  label(ui, face.content, name.empty() ? "-" : name, face.style);
  if (face.activated) app.openDialog(rebindDialog(slot));
}

void drawActions(App& app, Ui& ui, Rect& flow, InputDevice device) {
  const int slotWidth = std::max(ui.tap(), 42);
  const int columns = flow.w >= 2 * (2 * slotWidth + 80) ? 2 : 1;
  const int rows = (static_cast<int>(countOf<InputAction>) + columns - 1) / columns;
  const int pitch = ui.tap() + 2;
  const Rect table = flow.cutTop(rows * pitch - 2);
  for (const InputAction action : every<InputAction>()) {
    const int index = static_cast<int>(action);
    Rect row = table.column(index / rows, columns, 10).moved(0, index % rows * pitch).cutTop(ui.tap());
    const Rect slots = row.cutRight(Bindings::slotsPerAction * (slotWidth + 2) - 2, 2);
    label(ui, row, actionName(action), {.spoken = false});
    for (int slot = 0; slot < Bindings::slotsPerAction; ++slot)
      drawSlot(app, ui, slots.column(slot, Bindings::slotsPerAction, 2), {device, action, slot});
  }
}

void drawReset(App& app, Ui& ui, Rect area, InputDevice device) {
  Bindings standard = app.profiles().settings().bindings;
  standard.reset(device);
  const bool isStandard = standard == app.profiles().settings().bindings;
  if (!plainButton(ui, area,
                   {.id = "reset",
                    .label = tr("Reset"),
                    .whyDisabled = isStandard ? tr("Nothing here has been changed.") : ""}))
    return;
  const Question question{"reset-controls", tr("Reset controls"),
                          device == InputDevice::Keyboard
                              ? tr("Every key goes back to what it did at first.")
                              : tr("Every gamepad button goes back to what it did at first."),
                          "confirm-reset", tr("Reset")};
  app.openDialog(confirmation(question, [&app, standard] { saveBindings(app, standard); }));
}

}  // namespace

Screen controlsScreen(InputDevice shownFirst) {
  return [device = shownFirst](App& app, Ui& ui) mutable {
    ui.nameScreen("controls");
    drawMenuBackdrop(ui);
    Rect body = pageWithBack(app, ui, tr("Controls")).atMostWide(ui.isPortrait() ? 260 : 420);
    Rect top = body.cutTop(ui.tap(), 2);
    const Rect reset = top.cutRight(std::max(top.w / 4, ui.tap()), 6);
    for (const InputDevice each : every<InputDevice>()) {
      const Control tab{.id = concat("tab-", nameOf(each)),
                        .label = each == InputDevice::Keyboard ? tr("Keyboard") : tr("Gamepad"),
                        .selected = each == device};
      if (plainButton(ui, top.column(static_cast<int>(each), 2, 2), tab)) device = each;
    }
    drawReset(app, ui, reset, device);
    scrollPanel(ui, "bindings", panel(ui.paint(), body).inset(-2),
                [&](Rect& flow) { drawActions(app, ui, flow, device); });
  };
}

}  // namespace srps::web
