#pragma once

#include "classic/screens/match/stage.h"

namespace srps::web::classic {

/// The box for choosing between items, or for settling which to keep when they do not all fit.
class LootPrompts {
 public:
  static bool isNeeded(const MatchView& match) {
    return match.prompt == Prompt::Offer || match.prompt == Prompt::Overflow;
  }
  void draw(Classic& mode, Ui& ui, const MatchView& match);

 private:
  void drawOffer(Classic& mode, Ui& ui, const MatchView& match);
  void drawOverflow(Classic& mode, Ui& ui, const MatchView& match);
  void answer(Classic& mode, Ui& ui, const MatchAction& action);

  std::optional<int> incoming_;
  std::optional<int> slot_;
};

}  // namespace srps::web::classic
