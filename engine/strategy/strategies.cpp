#include "strategy/strategies.h"

#include <algorithm>
#include <span>

namespace srps {
namespace {

using Recent = std::span<const Throw>;

Recent recentThrows(const StrategyMemory& memory) {
  return Recent(memory.recent).first(std::min(totalOf(memory.seen), StrategyMemory::recentLength));
}

std::optional<Throw> lastOf(Recent recent) {
  if (recent.empty()) return std::nullopt;
  return recent.front();
}

std::optional<Throw> beating(std::optional<Throw> expected) {
  if (!expected) return std::nullopt;
  return counterTo(*expected);
}

/// Equal counts are settled by the dice.
std::optional<Throw> commonest(const ThrowCounts& counts, Dice& dice) {
  const int most = std::ranges::max(counts.values);
  if (most == 0) return std::nullopt;
  std::array<Throw, 3> leaders{};
  int leaderCount = 0;
  for (const Throw sign : every<Throw>()) {
    if (counts[sign] == most) leaders[leaderCount++] = sign;
  }
  return leaders[leaderCount == 1 ? 0 : dice.below(leaderCount)];
}

/// The throw that would continue a repeat (AA), an alternation (ABA) or a cycle (ABC).
std::optional<Throw> patternContinuation(Recent recent) {
  if (recent.size() < 3) return std::nullopt;
  const Throw last = recent[0];
  const Throw middle = recent[1];
  const Throw first = recent[2];
  if (last == middle) return last;
  if (last == first) return middle;
  if (first != middle) return first;
  return std::nullopt;
}

std::optional<Throw> historianExpectation(const StrategyRules& rules, const ThrowCounts& seen, Dice& dice) {
  const int throwsSeen = std::min(totalOf(seen), 100);
  if (throwsSeen == 0) return std::nullopt;
  if (!dice.passes(std::min(rules.historianPerThrow * throwsSeen, rules.historianCap))) return std::nullopt;
  return commonest(seen, dice);
}

/// Empty where the strategy has nothing to go on.
std::optional<Throw> intendedThrow(const StrategyRules& rules, Strategy strategy,
                                   const StrategyMemory& memory, Dice& dice) {
  const Recent recent = recentThrows(memory);
  switch (strategy) {
    case Strategy::Random: break;
    case Strategy::PuristRock: return Throw::Rock;
    case Strategy::PuristPaper: return Throw::Paper;
    case Strategy::PuristScissors: return Throw::Scissors;
    case Strategy::PuristRandom: return memory.chosenThrow;
    case Strategy::Mirror: return lastOf(recent);
    case Strategy::Counter: return beating(lastOf(recent));
    case Strategy::Cycler: return every<Throw>()[memory.throwsMade % 3];
    case Strategy::Momentum: return memory.winningThrow;
    case Strategy::Tilted: return memory.tilted ? std::nullopt : beating(lastOf(recent));
    case Strategy::Streaker: return beating(patternContinuation(recent));
    case Strategy::Mimic: return beating(commonest(memory.seen, dice));
    case Strategy::Historian:
      return beating(historianExpectation(rules, memory.seen + memory.seenEarlier, dice));
  }
  return std::nullopt;
}

bool isTriggered(const StrategySwitch& change, const Situation& situation) {
  switch (change.trigger) {
    case Trigger::LosingBy: return -situation.lead >= change.threshold;
    case Trigger::WinningBy: return situation.lead >= change.threshold;
    case Trigger::ReachRound: return situation.round >= change.threshold;
    case Trigger::TournamentStage: return situation.playersLeft <= change.threshold;
  }
  return false;
}

}  // namespace

Strategy currentStrategy(const Playbook& playbook, const StrategyMemory& memory) {
  return memory.switched && playbook.secondary ? playbook.secondary->to : playbook.primary;
}

bool prepareStrategy(const Playbook& playbook, StrategyMemory& memory, const Situation& situation,
                     Dice& dice) {
  const bool switches = !memory.switched && playbook.secondary && isTriggered(*playbook.secondary, situation);
  if (switches) memory.switched = true;
  if (currentStrategy(playbook, memory) == Strategy::PuristRandom && !memory.chosenThrow) {
    memory.chosenThrow = dice.anyThrow();
  }
  return switches;
}

Throw chooseThrow(const StrategyRules& rules, Strategy strategy, const StrategyMemory& memory, Dice& dice) {
  const std::optional<Throw> intended = intendedThrow(rules, strategy, memory, dice);
  return intended ? *intended : dice.anyThrow();
}

}  // namespace srps
