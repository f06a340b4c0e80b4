#include "classic/strategy/memory.h"

#include <algorithm>

namespace srps {

StrategyMemory wipedMemory(int round, int lead) {
  StrategyMemory memory;
  memory.wiped = true;
  memory.roundsBeforeWipe = round - 1;
  memory.leadAtWipe = lead;
  return memory;
}

void remember(const StrategyRules& rules, StrategyMemory& memory, const Observation& observation) {
  if (observation.opposing) {
    ++memory.seen[*observation.opposing];
    const auto older = memory.recent;
    memory.recent.front() = *observation.opposing;
    std::copy(older.begin(), older.end() - 1, memory.recent.begin() + 1);
    if (memory.oracle) memory.oracle->observe(*observation.opposing, observation.own);
  }
  memory.blindThrows = std::max(memory.blindThrows - 1, 0);
  ++memory.throwsMade;
  if (observation.outcome == Outcome::Win) memory.winningThrow = observation.own;
  if (observation.outcome == Outcome::Loss) memory.winningThrow.reset();
  if (memory.leadAtWipe - observation.lead >= rules.tiltDeficit) memory.tilted = true;
}

}  // namespace srps
