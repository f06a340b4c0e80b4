#pragma once

#include "ui/cards.h"

namespace srps::web {

struct Headline {
  std::string caption;
  std::string value;
  Colour colour = ink::gold;
};

/// A page that opens as a picture and three facts.
struct Tableau {
  std::function<void(Rect)> drawScene;
  std::array<Headline, 3> facts;
  std::vector<Card> notes{};  ///< they follow the facts, and scroll with them
};

/// The facts come one by one from `shownAt`. Returns a row for buttons.
Rect drawTableau(Ui& ui, Rect area, const Tableau& tableau, double shownAt);

}  // namespace srps::web
