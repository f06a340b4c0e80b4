#include "strategy/memory.h"

#include <algorithm>

namespace srps {

void remember(const StrategyRules& rules, StrategyMemory& memory, const Observation& observation) {
  if (observation.opposing) {
    ++memory.seen[*observation.opposing];
    std::ranges::rotate(memory.recent, memory.recent.end() - 1);
    memory.recent.front() = *observation.opposing;
  }
  memory.blindThrows = std::max(memory.blindThrows - 1, 0);
  ++memory.throwsMade;
  if (observation.outcome == Outcome::Win) memory.winningThrow = observation.own;
  if (observation.outcome == Outcome::Loss) memory.winningThrow.reset();
  if (memory.leadAtWipe - observation.lead >= rules.tiltDeficit) memory.tilted = true;
}

}  // namespace srps
