#include "app/portraits.h"
#include "app/screens.h"
#include "app/taunt_wheel.h"
#include "friend/screens/match/parts.h"
#include "friend/screens/screens.h"
#include "friend/screens/words.h"

namespace srps::web::versus {

Screen menuDialog(Sitting& sitting) {
  return [&sitting](Friend& mode, Ui& ui) {
    ui.nameScreen("friend-menu");
    const Rect buttons = dialogBox(
        ui, {[&](Rect& flow) {
          const auto entry = [&](const char* id, const std::string& text) {
            return plainButton(ui, flow.cutTop(ui.tap(), 2), {.id = id, .label = text});
          };
          if (entry("leave", tr("Leave, and keep the match"))) mode.getUp(true);
          if (entry("taunt", tr("Taunt"))) {
            mode.back();
            mode.openDialog(tauntDialog(sitting));
          }
          if (entry("settings", tr("Settings"))) mode.app().openDialog(settingsDialog());
          sitting.menuRows(ui, flow);
          textRow(ui, flow, tr(termsText(sitting.match().terms())), {Font::Small, ink::quiet, Align::Centre});
        }},
        190);
    if (button(ui, buttons,
               {.id = "close", .label = tr("Resume"), .flow = Flow::Next, .actions = {InputAction::Back}}))
      mode.back();
  };
}

Screen tauntDialog(Sitting& sitting) {
  return [&sitting](Friend& mode, Ui& ui) {
    std::vector<Spoke> spokes;
    for (const TauntLine& line : mode.book().taunts) spokes.push_back({line.id, tr(line.text)});
    const WheelTurn turn = drawTauntWheel(ui, spokes, [&](Rect hub) {
      socket(ui.paint(), hub, shades::violet);
      ui.paint().clipped(hub.inset(2), [&] {
        ui.paint().sprite(concat("foe/", sitting.artOf(sitting.viewer(), 0)), hub.moved(0, 8));
      });
    });
    if (turn.closes) mode.back();
    if (turn.said) mode.later([&sitting, line = *turn.said] { sitting.taunt(line); });
  };
}

}  // namespace srps::web::versus
