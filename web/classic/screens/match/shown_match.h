#pragma once

#include "classic/screens/game.h"

namespace srps::web {

/// The match in hand, whether it is a career's or a side game's.
struct ShownMatch {
  MatchView match;
  Per<Seat, Persona> people;
  std::vector<Tree> rivalTrees;
  int venue = 0;
  std::string title;       ///< "Regional Championship"
  std::string shortTitle;  ///< "Regional"
  std::string detail;      ///< "Season 2, Best of 5"
  bool isKnockout = true;  ///< so that its round has a name
};

ShownMatch shownMatchOf(const Game& game);

}  // namespace srps::web
