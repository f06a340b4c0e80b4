#include "circuit/screens/run/final_hands.h"

#include "circuit/ringside/common/grips.h"

namespace srps::web::circuit {

void drawFinalHands(const Circuit& mode, Ui& ui, Rect area, bool isLarge, std::optional<bool> blazes) {
  for (const Side side : every<Side>()) {
    Grip grip{&mode.view().holdings.jewellery.hands[side], mode.ownHands(), side, "paper"};
    grip.isLarge = isLarge;
    grip.wrist = {area.centre().x + (side == Side::Left ? -1 : 1) * (isLarge ? std::min(area.w / 4, 56) : 30),
                  area.bottom() + (isLarge ? 16 : 4)};
    grip.tint = blazes.value_or(true) ? untinted : colour::slate3;
    for (int knuckle = 0; knuckle < knuckleCount && blazes.value_or(false); ++knuckle)
      grip.lit[knuckle] = rowOf(knuckle) == ui.clock().tick() / 3 % 4;
    drawGrip(mode, ui, grip);
  }
}

}  // namespace srps::web::circuit
