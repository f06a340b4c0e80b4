#include "strategy/strategies.h"

#include <algorithm>
#include <span>

namespace srps {
namespace {

using Recent = std::span<const Throw>;

struct Evidence {
  ThrowCounts seen;
  Recent recent;
};

Evidence evidenceIn(const StrategyMemory& memory, int masked) {
  Evidence evidence{
      memory.seen, Recent(memory.recent).first(std::min(totalOf(memory.seen), StrategyMemory::recentLength))};
  for (; masked > 0 && !evidence.recent.empty(); --masked) {
    --evidence.seen[evidence.recent.front()];
    evidence.recent = evidence.recent.subspan(1);
  }
  return evidence;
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
  if (most <= 0) return std::nullopt;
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
                                   const StrategyMemory& memory, Dice& dice, int masked) {
  const Recent recent = evidenceIn(memory, 0).recent;
  const bool isBlind = memory.blindThrows > 0;
  const Evidence studied = isBlind ? Evidence() : evidenceIn(memory, masked);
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
    case Strategy::Streaker: return beating(patternContinuation(studied.recent));
    case Strategy::Mimic: return beating(commonest(studied.seen, dice));
    case Strategy::Historian:
      return isBlind ? std::nullopt
                     : beating(historianExpectation(rules, studied.seen + memory.seenEarlier, dice));
  }
  return std::nullopt;
}

bool isTriggered(const StrategySwitch& change, const StrategyMemory& memory, const Situation& situation) {
  const int lead = situation.lead - memory.leadAtWipe;
  switch (change.trigger) {
    case Trigger::LosingBy: return -lead >= change.threshold;
    case Trigger::WinningBy: return lead >= change.threshold;
    case Trigger::ReachRound: return situation.round - memory.roundsBeforeWipe >= change.threshold;
    // Or it would switch straight back, and undo the wipe.
    case Trigger::TournamentStage: return !memory.wiped && situation.playersLeft <= change.threshold;
  }
  return false;
}

}  // namespace

Strategy currentStrategy(const Playbook& playbook, const StrategyMemory& memory) {
  return memory.switched && playbook.secondary ? playbook.secondary->to : playbook.primary;
}

bool prepareStrategy(const Playbook& playbook, StrategyMemory& memory, const Situation& situation,
                     Dice& dice) {
  const bool switches =
      !memory.switched && playbook.secondary && isTriggered(*playbook.secondary, memory, situation);
  if (switches) memory.switched = true;
  if (currentStrategy(playbook, memory) == Strategy::PuristRandom && !memory.chosenThrow) {
    memory.chosenThrow = dice.anyThrow();
  }
  return switches;
}

Throw chooseThrow(const StrategyRules& rules, Strategy strategy, const StrategyMemory& memory, Dice& dice,
                  int masked) {
  const std::optional<Throw> intended = intendedThrow(rules, strategy, memory, dice, masked);
  return intended ? *intended : dice.anyThrow();
}

std::optional<Throw> likeliestThrow(const StrategyMemory& memory, int masked) {
  const Evidence evidence = evidenceIn(memory, masked);
  const auto most = std::ranges::max_element(evidence.seen.values);
  if (*most <= 0) return std::nullopt;
  const auto latest =
      std::ranges::find(evidence.recent, *most, [&](Throw sign) { return evidence.seen[sign]; });
  return latest != evidence.recent.end() ? *latest : static_cast<Throw>(most - evidence.seen.values.begin());
}

Sparring::Sparring(const StrategyRules& rules, Strategy strategy, Dice& dice)
    : rules_(rules), strategy_(strategy), dice_(dice) {
  prepareStrategy({strategy}, memory_, {}, dice);
}

Throw Sparring::throwAgainst(Throw opposing) {
  const Throw own = chooseThrow(rules_, strategy_, memory_, dice_);
  const Outcome outcome = outcomeOf(own, opposing);
  if (outcome != Outcome::Tie) lead_ += outcome == Outcome::Win ? 1 : -1;
  remember(rules_, memory_, {own, opposing, outcome, lead_});
  return own;
}

}  // namespace srps
