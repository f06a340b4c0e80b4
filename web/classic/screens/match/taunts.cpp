#include "classic/screens/match/taunts.h"

#include "classic/screens/common/people.h"
#include "core/text.h"
#include "ui/buttons.h"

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
  ui.nameScreen("taunts");
  dim(ui.paint(), ui.paint().clip(), 220);
  const int height = std::max(ui.tap(), 38);
  Rect wheel = ui.bounds().centred(206, 2 * height + portraitSize + 8);
  const Rect top = wheel.cutTop(height, 4).atMostWide(110);
  const Rect bottom = wheel.cutBottom(height, 4).atMostWide(110);
  const std::array places{top, wheel.cutRight(74), bottom, wheel.cutLeft(74)};
  const auto close = [&] {
    isOpen_ = false;
    ui.resetFocus();
  };
  for (const Taunt taunt : every<Taunt>()) {
    const std::string line = tr(scene.content.taunts[taunt]);
    ButtonFace face = blankButton(ui, places[static_cast<std::size_t>(taunt)],
                                  {.id = concat("taunt-", nameOf(taunt)), .label = line});
    face.style.font = Font::Small;
    paragraph(ui,
              face.content.centred(face.content.w, paragraphHeight(ui, Font::Small, line, face.content.w)),
              line, face.style);
    if (!face.activated) continue;
    said_ = taunt;
    saidAfter_ = scene.moment.shown.size();
    close();
  }
  const Rect hub = wheel.centred(portraitSize, portraitSize);
  drawPortrait(ui, hub, scene.people[scene.own()].portrait, Side::Own, Mood::Happy);
  ui.paint().sprite("icon/cross", Point{hub.right() - 13, hub.y + 1});
  if (ui.control({.id = "close",
                  .label = tr("Say nothing"),
                  .flow = Flow::Next,
                  .actions = {InputAction::Back, InputAction::Taunt}},
                 hub)
          .activated)
    close();
}

}  // namespace srps::web::classic
