#include "sim/predict.h"

#include "strategy/strategies.h"

namespace srps {

std::vector<Throw> replayStrategy(const Content& content, Strategy strategy, std::span<const Throw> person,
                                  Dice& dice) {
  std::vector<Throw> throws;
  StrategyMemory memory;
  int lead = 0;
  prepareStrategy({strategy}, memory, {}, dice);
  for (const Throw opposing : person) {
    const Throw own = throws.emplace_back(chooseThrow(content.strategies, strategy, memory, dice));
    const Outcome outcome = outcomeOf(own, opposing);
    if (outcome != Outcome::Tie) lead += outcome == Outcome::Win ? 1 : -1;
    remember(content.strategies, memory, {own, opposing, outcome, lead});
  }
  return throws;
}

}  // namespace srps
