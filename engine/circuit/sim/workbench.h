#pragma once

#include "circuit/advice/judge.h"
#include "circuit/sim/bots.h"

namespace srps::circuit {

/// Something that could be done, and the share by which it would raise the build's score.
struct Idea {
  Action action;
  float gain = 0;
};

/// The expert's thoughts about its hands.
class Workbench {
 public:
  Workbench(const Run& run, Style style) : run_(run), style_(style), judge_(run.sight()) {}

  /// Whatever needs doing with spares, gems and points. It is empty once nothing does.
  std::vector<Action> tidy();
  /// Every swap and stance that helps, in one pass.
  std::vector<Action> rearrange();

  float gainOf(const Ring& ring) const;
  float gainOf(const Perk& perk) const;
  /// If they were spent on levels, with those in hand.
  float gainOf(Purse gems) const;
  /// About what one white gem is worth.
  float gainOfAGem() const;
  std::optional<Idea> bestHone() const;
  std::optional<Idea> bestFusion() const;

 private:
  bool allows(const Ring& ring) const { return style_ == nullptr || style_(run_.content().rings[ring.kind]); }
  std::vector<Place> worn() const;
  float gainWith(const Hands& hands) const { return judge_.scoreWith(hands) / judge_.score() - 1; }
  std::vector<Action> placeSpare();
  void swapIfBetter(Place one, std::span<const Place> others, std::vector<Action>& actions);
  /// The level that gains most for what its gem is worth. `gems` and `judge` are changed by it.
  std::optional<Place> raiseBest(Judge& judge, Purse& gems) const;
  std::optional<Idea> bestGild() const;

  const Run& run_;
  Style style_;
  Judge judge_;
};

}  // namespace srps::circuit
