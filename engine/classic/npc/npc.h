#pragma once

#include "classic/match/actions.h"
#include "classic/match/table.h"

namespace srps {

struct Temperament {
  int level = 1;
  PowerupPolicy policy = PowerupPolicy::Asap;
  bool isShrewd = false;  ///< it times its kit as a champion does, in place of its policy
};

inline Temperament temperamentOf(const Rival& rival) {
  return {rival.level, rival.powerupPolicy, rival.champion.has_value()};
}

/// Takes the next step for `seat`, which is the actor, through the same door as anyone.
void playNpcTurn(const Table& table, Seat seat, const Temperament& temperament);

/// For as long as `seat` is the actor.
void playNpcTurns(const Table& table, Seat seat, const Temperament& temperament);

}  // namespace srps
