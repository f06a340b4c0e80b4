#pragma once

#include "classic/match/loot_plan.h"
#include "classic/screens/classic.h"

namespace srps::web::classic {

/// Settles all of a round's drops, choices and overflow at once, starting from a suggested answer.
class LootTray {
 public:
  static bool isNeeded(const MatchView& match) {
    return match.prompt == Prompt::Offer || match.prompt == Prompt::Overflow;
  }
  /// Returns whether the answer has been given.
  bool draw(Classic& mode, Ui& ui, const MatchView& match);

 private:
  void drawCandidates(Classic& mode, Ui& ui, Rect& flow);
  void drawCandidate(Classic& mode, Ui& ui, Rect place, int index);
  void drawToggle(Ui& ui, Rect area);

  std::optional<LootPlan> plan_;
  int selected_ = 0;
};

}  // namespace srps::web::classic
