#pragma once

#include "circuit/bout/events.h"

// The numbers that are shown before a choice. They come from the same code as the round itself, with each
// roll taken at its average. Any `events` are told the steps.
namespace srps::circuit {

struct Estimate {
  int amount = 0;
  bool isExact = true;  ///< nothing in it is rolled
};

/// What each of a seat's hands would hit for with each sign, if it won, before any defence.
Per<Side, Per<Throw, int>> strikesOf(BoutView bout, Seat seat);
/// During Heart Hands, it is of both hands.
Estimate strikeOf(BoutView bout, Seat seat, Side side, Throw sign, Events* events = nullptr);
/// About how much of an ordinary blow that hand would undo, if it were pulled back.
int guardOf(BoutView bout, Seat seat, Side side, Throw sign, Events* events = nullptr);

/// How a round would go for one seat. Life and shields count alike, and healing counts against them.
struct Cell {
  Outcome outcome = Outcome::Tie;
  int dealt = 0;
  int taken = 0;
  int lifeLost = 0;    ///< of what is taken, which is all that outlasts the bout
  bool fells = false;  ///< the opposing front fighter
  bool falls = false;
  bool isExact = true;

  int net() const { return dealt - taken; }
};

/// The seat's own keep comes first.
Cell cellOf(BoutView bout, Seat seat, Keep own, Side opposing, Events* events = nullptr);

/// By the seat's own kept hand, and then the opposing one.
using Table = Per<Side, Per<Side, Cell>>;
/// Each row has the dash and the call of `with`.
Table tableOf(BoutView bout, Seat seat, Keep with = {});

/// A pair of hands against nobody, with every ring ready.
class Sparring {
 public:
  Sparring(const Rules& rules, Outfit outfit, int graveyard);

  BoutView view() const { return {lineup_, state_}; }
  /// The six strikes and the six guards.
  int totalPower() const;

 private:
  Lineup lineup_;
  BoutState state_;
};

}  // namespace srps::circuit
