#pragma once

#include "classic/match/view.h"

namespace srps {

/// One answer to all of a round's offers and overflow: which of the items in reach to end up with.
class LootPlan {
 public:
  struct Candidate {
    EffectId item{};
    bool isHeld = false;
    std::optional<int> offer{};  ///< of the candidates that share one, only one can be had
  };

  /// It starts as a suggestion: the highest tiers, and of equals what is already held.
  LootPlan(const Content& content, const MatchView& match);

  /// What is held, then the overflow, then each offer's options.
  const std::vector<Candidate>& candidates() const { return candidates_; }
  bool keeps(int candidate) const { return contains(kept(), candidate); }
  /// Whether anything could take its place.
  bool canLeave(int candidate) const;
  /// The least wanted of those kept makes way.
  void keep(int candidate);
  /// The most wanted of those left takes its place.
  void leave(int candidate);

  /// The next step in carrying it out, given the match as the steps so far have left it. Empty once nothing
  /// is asked, or if a spare copy has turned up that is better than something kept, and needs a new plan.
  std::optional<MatchAction> nextStep(const MatchView& match) const;

 private:
  std::vector<int> kept() const;
  /// Whether it is the most wanted of its offer's options, or in no offer.
  bool isChosen(int candidate) const;
  int optionChosenIn(int offer) const;
  bool hasBetterSpare(const MatchView& match) const;

  const Content* content_;
  int slots_;
  int offers_;
  std::vector<Candidate> candidates_;
  std::vector<int> ranking_;  // the most wanted first
};

}  // namespace srps
