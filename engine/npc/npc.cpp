#include "npc/npc.h"

#include "match/match.h"

namespace srps {

void playNpcTurns(const Table& table, Seat seat) {
  while (table.state.phase != MatchPhase::Over && table.state.turn == seat) {
    if (table.state.phase == MatchPhase::Selection) {
      apply(table, seat, Pick{strategyThrow(table, seat)});
    } else {
      apply(table, seat, Ready{});
    }
  }
}

}  // namespace srps
