#include "classic/strategy/oracle_panel.h"

namespace srps::oracle {
namespace {

/// What a `Trust`'s weights add up to, but for rounding.
constexpr int allTrust = 1 << 16;

constexpr int flag(bool holds) { return holds ? unit : 0; }

constexpr void moveToward(int& average, int value, int memory) { average += (value - average) / memory; }

}  // namespace

Panel::Trust::Trust(int boldness, int patience) : boldness_(boldness), patience_(patience) {
  weights_.fill(allTrust / predictorCount);
}

void Panel::Trust::reward(const Leans& leans, Throw thrown) {
  int total = 0;
  for (std::size_t i = 0; i < predictorCount; ++i) {
    weights_[i] = weights_[i] * (unit + leans[i][thrown] * boldness_ / unit) / unit;
    total += weights_[i];
  }
  const int dealt = allTrust / patience_;
  const int scale = (allTrust - dealt) * unit / total;
  for (int& weight : weights_) weight = weight * scale / unit + dealt / static_cast<int>(predictorCount);
}

int Panel::Trust::blend(const Leans& leans, Throw sign) const {
  int sum = 0;
  for (std::size_t i = 0; i < predictorCount; ++i) sum += weights_[i] * leans[i][sign];
  return sum / allTrust;
}

void Panel::learn(std::span<const Exchange> history) {
  const Exchange last = history.back();
  // An opening throw is no reply to the end of another match.
  if (history.size() > 1 && !last.opensMatch) {
    tallies_.count(last);
    fickleTrust_.reward(leans_, last.person);
    steadyTrust_.reward(leans_, last.person);
  }

  const Outcome outcome = outcomeOf(last.person, last.opponent);
  const int result = flag(outcome == Outcome::Win) - flag(outcome == Outcome::Loss);
  moveToward(recentForm_, result, 4);
  moveToward(lastingForm_, result, 20);
  moveToward(tieRate_, flag(outcome == Outcome::Tie), 7);

  tallies_.predict(history, std::span(leans_).first<Tallies::leanCount>());
  leans_[Tallies::leanCount] = personMatcher_.extendAndPredict(history);
  leans_[Tallies::leanCount + 1] = exchangeMatcher_.extendAndPredict(history);
}

Per<Throw, Clues> Panel::clues(std::span<const Exchange> history) const {
  const Exchange last = ago(history, 1);
  const Exchange earlier = ago(history, 2);
  const Outcome lastOutcome = outcomeOf(last.person, last.opponent);
  const Outcome earlierOutcome = outcomeOf(earlier.person, earlier.opponent);

  Per<Throw, Clues> all;
  for (const Throw sign : every<Throw>()) {
    const auto repeats = [sign](Throw other) { return flag(sign == other) - flag(sign == victimOf(other)); };
    const auto beats = [sign](Throw other) {
      return flag(sign == counterTo(other)) - flag(sign == victimOf(other));
    };
    const std::array others{
        3 * fickleTrust_.blend(leans_, sign),
        3 * steadyTrust_.blend(leans_, sign),
        // What this throw is, which is where the habits that people share come in.
        flag(sign == Throw::Rock),
        flag(sign == Throw::Paper),
        repeats(last.person),
        beats(last.person),
        repeats(last.opponent),
        beats(last.opponent),
        repeats(earlier.person),
        beats(earlier.person),
        repeats(earlier.opponent),
        beats(earlier.opponent),
        repeats(ago(history, 3).person),
        beats(ago(history, 3).person),
        // How things stand, which is the same for every throw.
        flag(lastOutcome == Outcome::Win),
        flag(lastOutcome == Outcome::Loss),
        flag(earlierOutcome == Outcome::Win),
        flag(earlierOutcome == Outcome::Loss),
        2 * recentForm_,
        2 * lastingForm_,
        tieRate_,
        8 * unit / (static_cast<int>(history.size()) + 7),
        flag(history.size() == 1),
        unit,
    };
    static_assert(predictorCount + std::tuple_size_v<decltype(others)> == clueCount);
    auto clue = all[sign].begin();
    for (const Lean& lean : leans_) *clue++ = static_cast<std::int16_t>(2 * lean[sign]);
    for (const int other : others) *clue++ = static_cast<std::int16_t>(other);
  }
  return all;
}

}  // namespace srps::oracle
