#pragma once

#include "classic/strategy/memory.h"
#include "core/dice.h"

namespace srps {

/// What switch triggers look at.
struct Situation {
  int round;
  int lead;
  int playersLeft;
};

/// What a strategy means to throw: with that chance one of `count` equally good throws, else anything.
struct Leaning {
  std::array<Throw, 3> throws{};
  int count = 0;
  Chance chance = Chance::percent(100);
};

bool isTriggered(const StrategySwitch& change, const StrategyMemory& memory, const Situation& situation);

Strategy currentStrategy(const Playbook& playbook, const StrategyMemory& memory);

/// Call before each throw. Makes the one-way switch if its trigger holds, and returns whether it just did.
bool prepareStrategy(const Playbook& playbook, StrategyMemory& memory, const Situation& situation,
                     Dice& dice);

/// Of any prepared strategy but the oracle. Streaker, mimic and historian do not see the opponent's last
/// `masked` throws.
Leaning leaningOf(const StrategyRules& rules, Strategy strategy, const StrategyMemory& memory, int masked);

/// The next throw of a prepared strategy.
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
  /// The same in a recorded game, in which `opposing` really met `recorded`. The oracle learns from that,
  /// since it is what the person reacted to.
  Throw throwAgainst(Throw opposing, Throw recorded);

 private:
  const StrategyRules& rules_;
  Strategy strategy_;
  Dice& dice_;
  StrategyMemory memory_;
  int lead_ = 0;
};

}  // namespace srps
