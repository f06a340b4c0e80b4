#pragma once

#include <variant>

#include "circuit/run/view.h"

// What a player can do in a run, and whether they may.
namespace srps::circuit {

struct Show {
  Signs signs;
};
struct Travel {
  int stop = 0;
};
struct TakeRing {
  int index = 0;
};
struct TakeGems {};
struct Sleep {};
/// At a rest: a level for nothing.
struct Hone {
  Place place;
};
struct BuyRing {
  int index = 0;
};
struct BuyGem {
  int index = 0;
};
struct Reroll {};
struct LeaveForge {};
struct EnterPortal {
  int index = 0;
};

// These can be done at any time between bouts, and the last of them undone.
struct Move {
  Place from;
  Place to;
};
struct Melt {
  Place place;
};
struct Raise {
  Place place;
};
struct Gild {
  Place place;
  int gild = 0;
};
struct Undo {};

using Action = std::variant<Show, Keep, Travel, TakeRing, TakeGems, Sleep, Hone, BuyRing, BuyGem, Reroll,
                            LeaveForge, EnterPortal, Move, Melt, Raise, Gild, Undo>;

/// `lineup` is that of the bout, if there is one.
Verdict check(const Content& content, const RunView& run, const Lineup* lineup, const Action& action);

/// Every legal action that belongs to the run's phase.
std::vector<Action> legalChoices(const Content& content, const RunView& run, const Lineup* lineup);
/// Every other.
std::vector<Action> legalEdits(const Content& content, const RunView& run);

}  // namespace srps::circuit
