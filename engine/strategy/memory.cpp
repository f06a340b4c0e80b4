#include "strategy/memory.h"

#include <algorithm>

namespace srps {

void remember(const StrategyRules& rules, StrategyMemory& memory, const Observation& observation) {
  ++memory.seen[observation.opposing];
  std::shift_right(memory.recent.begin(), memory.recent.end(), 1);
  memory.recent.front() = observation.opposing;
  ++memory.throwsMade;
  if (observation.outcome == Outcome::Win) memory.winningThrow = observation.own;
  if (observation.outcome == Outcome::Loss) memory.winningThrow.reset();
  if (-observation.lead >= rules.tiltDeficit) memory.tilted = true;
}

}  // namespace srps
