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
/// Several gems of that colour for one of the next.
struct Merge {
  Gem gem = Gem::White;
};
struct Fuse {
  Place kept;
  Place taken;
};
struct TakeRelic {
  int index = 0;
};
struct Recruit {
  int index = 0;
  int seat = 0;  ///< in the crew: the next empty one, or whoever leaves
};
/// Of an event.
struct Choose {
  int option = 0;
};
/// From the forge, or from what needs no answer, or without a relic or a recruit.
struct GoOn {};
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
struct TakeStance {
  Side side = Side::Left;
  int stance = 0;
};
struct Study {
  int step = 0;
};
struct Undo {};

using Action = std::variant<Show, Keep, Travel, TakeRing, TakeGems, Sleep, Hone, BuyRing, BuyGem, Reroll,
                            Merge, Fuse, TakeRelic, Recruit, Choose, GoOn, EnterPortal, Move, Melt, Raise,
                            Gild, TakeStance, Study, Undo>;

/// `lineup` is that of the bout, if there is one.
Verdict check(Sight sight, const Lineup* lineup, const Action& action);

/// Every legal action that belongs to the run's phase.
std::vector<Action> legalChoices(Sight sight, const Lineup* lineup);
/// Every other.
std::vector<Action> legalEdits(Sight sight);

}  // namespace srps::circuit
