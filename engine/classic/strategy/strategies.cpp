#include "classic/strategy/strategies.h"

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

std::optional<Throw> lastSeenIn(const StrategyMemory& memory) {
  if (totalOf(memory.seen) == 0) return std::nullopt;
  return memory.recent.front();
}

Leaning towards(std::optional<Throw> sign) { return sign ? Leaning{{*sign}, 1} : Leaning(); }

Leaning against(std::optional<Throw> expected) {
  return expected ? towards(counterTo(*expected)) : Leaning();
}

Leaning againstCommonest(const ThrowCounts& counts) {
  const int most = std::ranges::max(counts.values);
  Leaning leaning;
  for (const Throw sign : every<Throw>()) {
    if (most > 0 && counts[sign] == most) leaning.throws[leaning.count++] = counterTo(sign);
  }
  return leaning;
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

Leaning historianLeaning(const StrategyRules& rules, const StrategyMemory& memory, int masked) {
  const ThrowCounts seen = evidenceIn(memory, masked).seen + memory.seenEarlier;
  Leaning leaning = againstCommonest(seen);
  leaning.chance = std::min(rules.historianPerThrow * std::min(totalOf(seen), 100), rules.historianCap);
  return leaning;
}

/// Of a strategy that `studiesThrows`.
Leaning studiedLeaning(const StrategyRules& rules, Strategy strategy, const StrategyMemory& memory,
                       int masked) {
  if (strategy == Strategy::Historian) return historianLeaning(rules, memory, masked);
  const Evidence evidence = evidenceIn(memory, masked);
  return strategy == Strategy::Mimic ? againstCommonest(evidence.seen)
                                     : against(patternContinuation(evidence.recent));
}

Leaning fallingBack(const StrategyRules& rules) { return {{Throw::Rock}, 1, rules.blankChance}; }

/// Hiding the evidence must not make a rival harder to foresee, so one who is left with none falls back on
/// Rock.
Leaning leaningOfAStudent(const StrategyRules& rules, Strategy strategy, const StrategyMemory& memory,
                          int masked) {
  if (memory.blindThrows > 0) return fallingBack(rules);
  const Leaning leaning = studiedLeaning(rules, strategy, memory, masked);
  const bool isLeftBlank = masked > 0 && leaning.count == 0 && totalOf(memory.seen) > 0;
  return isLeftBlank ? fallingBack(rules) : leaning;
}

}  // namespace

Leaning leaningOf(const StrategyRules& rules, Strategy strategy, const StrategyMemory& memory, int masked) {
  switch (strategy) {
    case Strategy::Random: break;
    case Strategy::Oracle: return memory.blindThrows > 0 ? fallingBack(rules) : Leaning();
    case Strategy::PuristRock: return towards(Throw::Rock);
    case Strategy::PuristPaper: return towards(Throw::Paper);
    case Strategy::PuristScissors: return towards(Throw::Scissors);
    case Strategy::PuristRandom: return towards(memory.chosenThrow);
    case Strategy::Mirror: return towards(lastSeenIn(memory));
    case Strategy::Counter: return against(lastSeenIn(memory));
    case Strategy::Cycler: return towards(static_cast<Throw>(memory.throwsMade % 3));
    case Strategy::Momentum: return towards(memory.winningThrow);
    case Strategy::Tilted: return memory.tilted ? Leaning() : against(lastSeenIn(memory));
    case Strategy::Streaker:
    case Strategy::Mimic:
    case Strategy::Historian: return leaningOfAStudent(rules, strategy, memory, masked);
  }
  return {};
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
  if (!memory.oracle && playbook.has(Strategy::Oracle)) memory.oracle.emplace();
  return switches;
}

Throw chooseThrow(const StrategyRules& rules, Strategy strategy, const StrategyMemory& memory, Dice& dice,
                  int masked) {
  if (strategy == Strategy::Oracle && memory.oracle && memory.blindThrows == 0)
    return memory.oracle->choose(dice);
  const Leaning leaning = leaningOf(rules, strategy, memory, masked);
  if (leaning.count == 0 || !dice.decides(leaning.chance)) return dice.anyThrow();
  return leaning.throws[leaning.count == 1 ? 0 : dice.below(leaning.count)];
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

Throw Sparring::throwAgainst(Throw opposing, Throw recorded) {
  if (!memory_.oracle) return throwAgainst(opposing);
  const Throw own = memory_.oracle->choose(dice_);
  memory_.oracle->observe(opposing, recorded);
  return own;
}

}  // namespace srps
