#include "strategy/oracle.h"

#include <algorithm>

namespace srps {

Oracle::Oracle(std::span<const Exchange> history) : opening_(history.empty()) {
  const auto kept = history.last(std::min(history.size(), longestHistory));
  history_.assign(kept.begin(), kept.end());
}

void Oracle::observe(Throw person, Throw opponent) {
  if (history_.size() == longestHistory) history_.erase(history_.begin());
  history_.push_back({person, opponent, opening_});
  opening_ = false;
}

Throw Oracle::choose(Dice& dice) const {
  if (opening_) return dice.anyThrow();
  ThrowCounts followed;
  for (std::size_t i = 1; i < history_.size(); ++i) {
    const Exchange& before = history_[i - 1];
    if (before.person == history_.back().person && before.opponent == history_.back().opponent) {
      ++followed[history_[i].person];
    }
  }
  Throw likeliest = dice.anyThrow();
  for (const Throw sign : every<Throw>()) {
    if (followed[sign] > followed[likeliest]) likeliest = sign;
  }
  return counterTo(likeliest);
}

}  // namespace srps
