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

/// The next throw of a prepared strategy.
Throw chooseThrow(const StrategyRules& rules, Strategy strategy, const StrategyMemory& memory, Dice& dice);

}  // namespace srps
