#include "app/controls/rebind.h"

#include "app/chrome.h"
#include "app/controls/names.h"

namespace srps::web {
namespace {

class Rebind {
 public:
  explicit Rebind(BindingSlot slot) : slot_(slot) {}

  void operator()(App& app, Ui& ui) {
    const Bindings& bindings = app.profiles().settings().bindings;
    if (pressed_.empty()) listen(app, ui, bindings);
    const std::optional<BindingSlot> holder = bindings.slotOf(slot_.device, pressed_);
    const bool isConflict = holder && holder != slot_;
    ui.nameScreen(isConflict ? "binding-conflict" : "rebind");

    Bindings changed = bindings;
    const Verdict refused = changed.bind(slot_, isConflict ? pressed_ : "");
    const auto draw = [&](Rect& flow) {
      headingRow(ui, flow, actionName(slot_.action));
      textRow(ui, flow, holder ? inUse(*holder) : prompt());
      if (isConflict && refused) iconRow(ui, flow, "icon/warning", tr(reasonOf(refused)), ink::bad);
      if (isConflict && !refused) textRow(ui, flow, outcome(bindings, *holder), {.colour = ink::quiet});
    };
    Rect buttons = dialogBox(ui, {draw, isConflict ? Trim::Alert : Trim::Plain});
    const Control change = isConflict ? Control{.id = "swap", .label = tr("Swap"), .takesFocus = true}
                                      : Control{.id = "clear", .label = tr("Clear")};
    if (!refused && changed != bindings && button(ui, buttons.cutLeft(buttons.w / 2 - 2, 4), change)) {
      saveBindings(app, changed);
      app.back();
    }
    if (button(ui, buttons,
               {.id = "keep", .label = tr("Cancel"), .flow = Flow::Next, .actions = {InputAction::Back}}))
      app.back();
  }

 private:
  void listen(App& app, Ui& ui, Bindings bindings) {
    const std::optional<std::string> pressed = ui.takeButton(slot_.device);
    if (!pressed) return;
    if (bindings.slotOf(slot_.device, *pressed)) {
      pressed_ = *pressed;
      ui.resetFocus();
    } else if (!bindings.bind(slot_, *pressed)) {
      saveBindings(app, bindings);
      app.back();
    }
  }

  std::string prompt() const {
    return slot_.device == InputDevice::Keyboard ? tr("Press the key that you want for this.")
                                                 : tr("Press the gamepad button that you want for this.");
  }

  std::string inUse(BindingSlot holder) const {
    return filled(msg("{button} is already used for {action}."), pressed_, holder.action);
  }

  std::string outcome(const Bindings& bindings, BindingSlot holder) const {
    const std::string& given = bindings.at(slot_);
    return given.empty() ? filled(msg("If you swap, {action} loses {button}."), pressed_, holder.action)
                         : filled(msg("If you swap, {action} gets {button} instead."), given, holder.action);
  }

  std::string filled(const Message& sentence, std::string_view pressed, InputAction action) const {
    return tr(sentence.with({{"action", actionName(action)}, {"button", buttonName(slot_.device, pressed)}}));
  }

  BindingSlot slot_;
  std::string pressed_;  // a button that is in use, once one has been pressed
};

}  // namespace

Screen rebindDialog(BindingSlot slot) { return Rebind(slot); }

void saveBindings(App& app, const Bindings& bindings) {
  app.later([&app, bindings = bindings] {
    DeviceSettings settings = app.profiles().settings();
    settings.bindings = bindings;
    app.profiles().setSettings(settings);
  });
}

}  // namespace srps::web
