#pragma once

#include "friend/screens/match/sitting.h"

// Two people choosing at the same time, at one keyboard or with two pads.
namespace srps::web::versus {

/// What each has pressed so far. Nothing of it is ever drawn or sounded.
class AtOnce {
 public:
  /// The choice that this pass's key completes, if any.
  std::optional<std::pair<Party, Choice>> takeKeys(const Match& match, Ui& ui, Per<Party, bool> isReady);

 private:
  std::optional<Choice> press(const Match& match, Party party, Throw sign);

  int step_ = -1;
  Per<Party, std::optional<Throw>> first_;
};

/// All that both may know. Returns whether they have asked to take turns instead.
bool drawOpenTable(Sitting& sitting, Ui& ui, Per<Party, bool> isReady);

}  // namespace srps::web::versus
