#pragma once

#include "classic/content/effect.h"
#include "classic/match/seat.h"
#include "classic/sim/expert/spread.h"

// The expert's model of one throw: a few numbers that are cheap to copy, change and value.
namespace srps::expert {

/// What the one skill that a side has declared does.
struct Declared {
  std::optional<double> gamble;
  double rescue = 0;
  double breaksTie = 0;
  double blocksLuck = 0;
  bool reversesTie = false;
  bool cancels = false;
  bool turnsInsight = false;
};

struct Side {
  Declared declared;
  double breaksTie = 0;  ///< this and the two blocks are passives
  double blocksTie = 0;
  double blocksLuck = 0;
  bool forcesWin = false;
  bool throwsForTheMatch = false;
  bool addsThrow = false;
  bool keepsFirstPick = false;
  bool replays = false;
  bool locked = false;
};

/// The chance of winning the match after each outcome, plus the worth of the items that it would pay.
using Stakes = Per<Outcome, double>;

/// Seat A is the expert's.
struct Position {
  Per<Seat, Side> sides;
  Stakes stakes;
  double changeBonus = 0;  ///< for winning with a changed throw

  Spread rivalPick = evenSpread;
  /// The part of `rivalPick[insightThrow]` that comes from an insight, which Phantom Memory can turn.
  double insightShare = 0;
  Throw insightThrow = Throw::Rock;
  double rivalHeeds = 0;  ///< the chance that it changes its throw to beat what a hint says of `firstPick`
  double rivalHintAccuracy = 1;
  bool turnsHint = false;  ///< what it heeds is a phantom
  double rivalDodges = 0;  ///< the chance that it changes to either other throw

  std::optional<Throw> firstPick;  ///< empty before the pick, and while it is about to be drawn by lot
  std::optional<Throw> pick;
  std::optional<Throw> secondThrow;
  bool mayChange = false;
  bool drawsByLot = false;
};

struct Play {
  Throw sign = Throw::Rock;
  Throw second = Throw::Paper;  ///< if an item adds one
  double value = 0;
};

/// Brings the holder's skill or item into the position. `chance` is its own, with any boosts.
void bringIn(Position& position, Seat holder, const Effect& effect, double chance);

/// The throw that the rival ends up with, if it picked `picked`.
Spread finalThrowOf(const Position& position, Throw picked, Throw ownFirstPick);

/// Among equals, `preferred` or the first after it.
Play bestPlay(const Position& given, Throw preferred = Throw::Rock);

/// The position's value once a hint has been seen that names the rival's pick with that accuracy, and the
/// throw may be changed. An accuracy of 0 rules a throw out.
double valueWithHint(Position position, double accuracy);

}  // namespace srps::expert
