#include "app/taunt_wheel.h"

#include "app/portraits.h"
#include "core/text.h"

namespace srps::web {

WheelTurn drawTauntWheel(Ui& ui, const std::vector<Spoke>& spokes,
                         const std::function<void(Rect)>& drawFace) {
  ui.nameScreen("taunts");
  dim(ui.paint(), ui.paint().clip(), 220);
  const int height = std::max(ui.tap(), 38);
  Rect wheel = ui.bounds().centred(206, 2 * height + portraitSize + 8);
  const Rect top = wheel.cutTop(height, 4).atMostWide(110);
  const Rect bottom = wheel.cutBottom(height, 4).atMostWide(110);
  const std::array places{top, wheel.cutRight(74), bottom, wheel.cutLeft(74)};
  WheelTurn turn;
  for (std::size_t index = 0; index < places.size(); ++index) {
    const auto& [id, line] = spokes[index];
    ButtonFace face = blankButton(ui, places[index], {.id = concat("taunt-", id), .label = line});
    face.style.font = Font::Small;
    paragraph(ui,
              face.content.centred(face.content.w, paragraphHeight(ui, Font::Small, line, face.content.w)),
              line, face.style);
    if (face.activated) turn = {true, static_cast<int>(index)};
  }
  const Rect hub = wheel.centred(portraitSize, portraitSize);
  drawFace(hub);
  ui.paint().sprite("icon/cross", Point{hub.right() - 13, hub.y + 1});
  const Control close{.id = "close",
                      .label = tr("Say nothing"),
                      .flow = Flow::Next,
                      .actions = {InputAction::Back, InputAction::Taunt}};
  if (ui.control(close, hub).activated) turn.closes = true;
  return turn;
}

}  // namespace srps::web
