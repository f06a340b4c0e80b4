#pragma once

#include "circuit/bout/bout.h"
#include "circuit/screens/common/chrome.h"

// The two choices of a round.
namespace srps::web::circuit {

/// The pair that is being put together, and not yet shown.
struct Picking {
  Signs signs;
  Side nextByKey = Side::Left;  ///< R, P and S set each hand in turn

  /// For Heart Hands.
  bool isJoined() const { return signs[Side::Left] == signs[Side::Right]; }
  Signs with(Side side, Throw sign) const {
    return isJoined() ? Signs{{sign, sign}} : withSign(signs, side, sign);
  }
};

/// That both of these need.
int heightOfControls(Ui& ui);
void drawShow(Circuit& mode, Ui& ui, Rect area, Picking& picking);
/// `declared` has the dash and the call that either hand will be kept with.
void drawGutCheck(Circuit& mode, Ui& ui, Rect area, Keep& declared);

constexpr InputAction keyOf(Throw sign) {
  return Per<Throw, InputAction>{{InputAction::Rock, InputAction::Paper, InputAction::Scissors}}[sign];
}

}  // namespace srps::web::circuit
