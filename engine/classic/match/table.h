#pragma once

#include "classic/content/content.h"
#include "classic/match/events.h"
#include "classic/match/state.h"
#include "core/dice.h"

namespace srps {

/// Everything that the rules of a match work on, lent by whoever runs the match.
struct Table {
  const Content& content;
  MatchState& state;
  Dice& dice;
  Dice& dropDice;  ///< for which items come, so that collecting them does not shift the match's luck
  MatchLog* log;   ///< null when nobody will read it, as in simulation

  SeatState& operator[](Seat seat) const { return state.seats[seat]; }

  void emit(const MatchEvent& event) const {
    if (log != nullptr) log->push_back(event);
  }
};

}  // namespace srps
