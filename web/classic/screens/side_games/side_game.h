#pragma once

#include "classic/screens/classic.h"

namespace srps::web::classic {

struct SideGame {
  std::shared_ptr<Contest> contest;
  std::string title;
  std::function<void(Classic&)> onLeave;  ///< from a match's result, or its menu
  std::function<void(SideGames&)> note;   ///< records where it stands, after each move
};

/// Makes it the source, starts its next match unless one is being played, and shows that.
void showSideGame(Classic& mode, const SideGame& side);

}  // namespace srps::web::classic
