#include "cross_validate.h"

#include <cmath>
#include <iomanip>

#include "classic/strategy/oracle.h"
#include "core/random_stream.h"
#include "fit.h"

namespace srps::oracle {
namespace {

/// One way of playing through a recording.
struct Trial {
  std::string_view name;
  std::size_t rounds = SIZE_MAX;
  std::size_t matchLength = SIZE_MAX;
  /// Shows the oracle its own throws as the opponent's, and not those that the person was answering.
  bool hidesOpponent = false;
};

constexpr std::array trials{
    Trial{.name = "Whole games"},
    Trial{.name = "First 10 rounds", .rounds = 10},
    Trial{.name = "Whole games, cut into matches of 8 rounds", .matchLength = 8},
    Trial{.name = "Whole games, recorded opponent hidden", .hidesOpponent = true},
    Trial{.name = "First 10 rounds, recorded opponent hidden", .rounds = 10, .hidesOpponent = true},
};

/// Wins minus losses for 100 rounds.
double play(const Trial& trial, const Game& game, const Weights& weights, Dice& dice) {
  Oracle oracle({}, weights);
  const std::size_t rounds = std::min(trial.rounds, game.size());
  int lead = 0;
  for (std::size_t round = 0; round < rounds; ++round) {
    if (round % trial.matchLength == 0) oracle.beginMatch();
    const Throw thrown = oracle.choose(dice);
    lead += static_cast<int>(outcomeOf(thrown, game[round].person)) - static_cast<int>(Outcome::Tie);
    oracle.observe(game[round].person, trial.hidesOpponent ? thrown : game[round].opponent);
  }
  return 100.0 * lead / static_cast<double>(rounds);
}

/// The interval is over games, because one person's rounds are not independent.
void printMean(std::string_view name, std::span<const double> scores, std::ostream& out) {
  const auto count = static_cast<double>(scores.size());
  double mean = 0;
  for (const double score : scores) mean += score / count;
  double variance = 0;
  for (const double score : scores) variance += (score - mean) * (score - mean) / (count - 1);
  const double margin = 1.96 * std::sqrt(variance / count);
  out << std::fixed << std::setprecision(1) << std::showpos << name << ": " << mean << " (95% interval "
      << mean - margin << " to " << mean + margin << ")\n";
}

}  // namespace

void crossValidate(std::span<const Game> games, std::ostream& out) {
  RandomStream dice(1);
  std::array<std::vector<double>, trials.size()> scores;
  for (std::size_t fold = 0; fold < foldCount; ++fold) {
    std::vector<Game> fitted;
    std::vector<Game> heldOut;
    for (std::size_t i = 0; i < games.size(); ++i)
      (i % foldCount == fold ? heldOut : fitted).push_back(games[i]);
    const Weights weights = fit(fitted);
    for (std::size_t i = 0; i < trials.size(); ++i) {
      for (const Game& game : heldOut) scores[i].push_back(play(trials[i], game, weights, dice));
    }
  }
  for (std::size_t i = 0; i < trials.size(); ++i) printMean(trials[i].name, scores[i], out);
}

}  // namespace srps::oracle
