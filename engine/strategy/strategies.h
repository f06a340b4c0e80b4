#pragma once

#include "core/dice.h"
#include "strategy/memory.h"

namespace srps {

/// What switch triggers look at.
struct Situation {
  int round;
  int lead;
  int playersLeft;
};

Strategy currentStrategy(const Playbook& playbook, const StrategyMemory& memory);

/// Call before each throw. Makes the one-way switch if its trigger holds, and returns whether it just did.
bool prepareStrategy(const Playbook& playbook, StrategyMemory& memory, const Situation& situation,
                     Dice& dice);

/// The next throw of a prepared strategy. One that studies the opponent does not see their last `masked`
/// throws.
Throw chooseThrow(const StrategyRules& rules, Strategy strategy, const StrategyMemory& memory, Dice& dice,
                  int masked = 0);

/// The opponent's commonest throw of this match but for the last `masked`; among equals, the latest.
std::optional<Throw> likeliestThrow(const StrategyMemory& memory, int masked);

/// A strategy alone in one endless match: it never switches, and no run of ties makes it throw at random.
class Sparring {
 public:
  Sparring(const StrategyRules& rules, Strategy strategy, Dice& dice);

  /// What it throws in the next round, chosen before it sees `opposing`.
  Throw throwAgainst(Throw opposing);

 private:
  const StrategyRules& rules_;
  Strategy strategy_;
  Dice& dice_;
  StrategyMemory memory_;
  int lead_ = 0;
};

}  // namespace srps
