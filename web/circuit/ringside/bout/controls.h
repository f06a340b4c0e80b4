#pragma once

#include <utility>

#include "circuit/bout/bout.h"
#include "circuit/ringside/common/chrome.h"

// The two choices of a round.
namespace srps::web::circuit {

/// The pair that is being put together, and not yet shown.
struct Picking {
  Signs signs;
  Side nextByKey = Side::Left;  ///< R, P and S set each hand in turn
  std::optional<std::pair<Side, Throw>> lastTapped{};

  /// For Heart Hands.
  bool isJoined() const { return signs[Side::Left] == signs[Side::Right]; }
  Signs with(Side side, Throw sign) const {
    return isJoined() ? Signs{{sign, sign}} : withSign(signs, side, sign);
  }
};

/// A choice in the making.
struct Choosing {
  /// Starts afresh whenever `moment` is not the one that it was for.
  void follow(Ui& ui, BoutView bout, int moment) {
    if (std::exchange(madeFor, moment) == moment) return;
    picking = {bout.corner(Seat::Player).signs};
    declared = {};
    ui.resetFocus();
  }

  int madeFor = -1;
  Picking picking;
  Keep declared;
};

/// That each of these needs.
int heightOfControls(Ui& ui);
void drawShow(Ringside& mode, Ui& ui, Rect area, Picking& picking);
/// `declared` has the dash and the call that either hand will be kept with. The foe's `likely` hand is
/// marked.
void drawGutCheck(Ringside& mode, Ui& ui, Rect area, Keep& declared, std::optional<Side> likely = {});
/// The same table with nothing to choose in it. Returns its empty corner.
Rect drawTable(Ringside& mode, Ui& ui, Rect area);

constexpr InputAction keyOf(Throw sign) {
  return Per<Throw, InputAction>{{InputAction::Rock, InputAction::Paper, InputAction::Scissors}}[sign];
}

}  // namespace srps::web::circuit
