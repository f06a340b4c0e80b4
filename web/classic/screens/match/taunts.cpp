#include "classic/screens/match/taunts.h"

#include "app/taunt_wheel.h"
#include "classic/screens/common/people.h"

namespace srps::web::classic {

std::vector<std::string> Taunts::exchange(const Scene& scene) const {
  if (!said_ || saidAfter_ != scene.moment.shown.size()) return {};
  const Persona& rival = scene.people[scene.rival()];
  return {tr(R"(You: "{words}")", {{"words", scene.content.taunts[*said_]}}),
          scene.rivalSays(rival.replies[*said_])};
}

void Taunts::drawButton(Ui& ui, Rect portrait) {
  if (ui.control({.id = "taunt", .label = tr("Taunt"), .actions = {InputAction::Taunt}, .isIcon = true},
                 portrait)
          .activated) {
    isOpen_ = true;
    ui.resetFocus();
  }
  ui.paint().sprite("icon/speech", Point{portrait.x - 8, portrait.y + 1});
}

void Taunts::drawWheel(Ui& ui, const Scene& scene) {
  std::vector<Spoke> spokes;
  for (const Taunt taunt : every<Taunt>())
    spokes.push_back({std::string(nameOf(taunt)), tr(scene.content.taunts[taunt])});
  const WheelTurn turn = drawTauntWheel(ui, spokes, [&](Rect hub) {
    drawPortrait(ui, hub, scene.people[scene.own()].portrait, Side::Own, Mood::Happy);
  });
  if (turn.said) {
    said_ = static_cast<Taunt>(*turn.said);
    saidAfter_ = scene.moment.shown.size();
  }
  if (!turn.closes) return;
  isOpen_ = false;
  ui.resetFocus();
}

}  // namespace srps::web::classic
