#include "classic/strategy/oracle.h"

#include <numeric>

namespace srps {

Oracle::Oracle(std::span<const Exchange> history, const oracle::Weights& weights)
    : weights_(&weights), opening_(history.empty()) {
  const auto kept = history.last(std::min(history.size(), longestHistory));
  history_.assign(kept.begin(), kept.end());
  relearn();
}

void Oracle::observe(Throw person, Throw opponent) {
  if (history_.size() == longestHistory) {
    history_.erase(history_.begin(), history_.begin() + forgottenAtOnce);
    relearn();
  }
  const Exchange exchange{person, opponent, opening_};
  judgeGuess(history_, exchange);
  history_.push_back(exchange);
  panel_.learn(history_);
  opening_ = false;
}

Throw Oracle::choose(Dice& dice) const {
  if (std::accumulate(results_.begin(), results_.end(), 0) <= -outguessedBy) return dice.anyThrow();
  return bestGuess(history_, opening_);
}

void Oracle::relearn() {
  panel_ = {};
  results_ = {};
  const std::span<const Exchange> all = history_;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (i + roundsJudged >= all.size()) judgeGuess(all.first(i), all[i]);
    panel_.learn(all.first(i + 1));
  }
}

void Oracle::judgeGuess(std::span<const Exchange> before, const Exchange& exchange) {
  const Outcome outcome = outcomeOf(bestGuess(before, exchange.opensMatch), exchange.person);
  results_[before.size() % roundsJudged] =
      static_cast<std::int8_t>(static_cast<int>(outcome) - static_cast<int>(Outcome::Tie));
}

Throw Oracle::bestGuess(std::span<const Exchange> learnt, bool opening) const {
  if (opening || learnt.empty()) return oracle::bestReplyTo(oracle::forecastOpening(*weights_, learnt));
  return oracle::bestReplyTo(oracle::forecastWithinMatch(*weights_, panel_.clues(learnt)));
}

}  // namespace srps
