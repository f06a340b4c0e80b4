#pragma once

#include "circuit/screens/common/chrome.h"

// The two choices of a round.
namespace srps::web::circuit {

/// The pair that is being put together, and not yet shown.
struct Picking {
  Signs signs;
  Side nextByKey = Side::Left;  ///< R, P and S set each hand in turn
};

/// That both of these need.
int heightOfControls(Ui& ui);
void drawShow(Circuit& mode, Ui& ui, Rect area, Picking& picking);
void drawGutCheck(Circuit& mode, Ui& ui, Rect area, bool& dashes);

constexpr InputAction keyOf(Throw sign) {
  return Per<Throw, InputAction>{{InputAction::Rock, InputAction::Paper, InputAction::Scissors}}[sign];
}

}  // namespace srps::web::circuit
