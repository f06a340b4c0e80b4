#pragma once

#include "classic/sim/expert/rival_model.h"

namespace srps::expert {

/// One decision of the expert's: which skill, item or throw does most for the match, less what it would have
/// been worth later.
class Tactics {
 public:
  /// `position` is the model's assessment of the view.
  Tactics(const Content& content, const RivalModel& rival, const MatchView& view, const Position& position);

  /// `whim` settles which of equally good throws to make.
  MatchAction choose(Throw whim) const;

 private:
  MatchAction answerPrompt() const;
  std::optional<MatchAction> prepare() const;
  std::optional<MatchAction> improve(double valueNow) const;
  bool isTimeToStart(const Effect& item) const;
  bool isTimeToRead(const Effect& skill) const;
  double valueWithSkill(const Usable& skill) const;
  double gainFromItem(const Effect& item, double valueNow) const;
  double gainFromRewinding(double valueNow) const;
  double matchChance(int won, int lost) const;
  double scarcity() const;
  bool isLastMatch() const;

  const Content& content_;
  const RivalModel& rival_;
  const MatchView& view_;
  Position position_;
};

}  // namespace srps::expert
