#include "fit.h"

#include <cmath>
#include <numeric>

#include "core/random_stream.h"

namespace srps::oracle {
namespace {

constexpr int epochs = 8;
constexpr std::size_t batchSize = 64;
constexpr double firstLearningRate = 0.004;
constexpr double weightDecay = 0.05;
/// Matches are short, so the start of a game is shown to the fit more often.
constexpr std::size_t earlyRounds = 15;
constexpr int earlyRepeats = 2;

struct Example {
  Per<Throw, Clues> clues;
  Throw thrown;
};

std::vector<Example> examplesFrom(std::span<const Game> games) {
  std::vector<Example> examples;
  for (const std::span<const Exchange> game : games) {
    Panel panel;
    for (std::size_t round = 1; round < game.size(); ++round) {
      panel.learn(game.first(round));
      examples.insert(examples.end(), round < earlyRounds ? earlyRepeats : 1,
                      {panel.clues(game.first(round)), game[round].person});
    }
  }
  return examples;
}

/// One weight, trained by AdamW (Loshchilov and Hutter, 2019).
struct Parameter {
  double value = 0;
  double gradient = 0;
  double momentum = 0;
  double variance = 0;

  void step(double rate) {
    momentum += 0.1 * (gradient - momentum);
    variance += (variance == 0 ? 1 : 0.005) * (gradient * gradient - variance);
    value -= rate * (momentum / (std::sqrt(variance) + 1e-4) + weightDecay * value);
    gradient = 0;
  }

  std::int16_t rounded() const {
    return static_cast<std::int16_t>(
        std::clamp<long>(std::lround(value * unit), -Weights::largest, Weights::largest));
  }
};

using Row = std::array<Parameter, clueCount>;

double weigh(const Row& row, const Clues& clues) {
  double sum = 0;
  for (std::size_t i = 0; i < clueCount; ++i) sum += row[i].value * clues[i];
  return sum / unit;
}

void addGradient(Row& row, const Clues& clues, double slope) {
  for (std::size_t i = 0; i < clueCount; ++i) row[i].gradient += slope / unit * clues[i];
}

/// The mixture of `forecastWithinMatch`, in floating point.
class Network {
 public:
  explicit Network(Dice& dice) {
    for (std::size_t gate = 0; gate < Weights::gateCount; ++gate) {
      for (Parameter& weight : gates_[gate]) weight.value = (dice.below(281) - 140) / 1000.0;
      gateWorth_[gate].value = gate % 2 == 0 ? 0.2 : -0.2;
    }
  }

  /// Adds the gradient of the example's cross-entropy.
  void study(const Example& example) {
    Per<Throw, std::array<double, Weights::gateCount>> openness;
    Per<Throw, double> odds;
    for (const Throw sign : every<Throw>()) {
      double score = weigh(direct_, example.clues[sign]);
      for (std::size_t gate = 0; gate < Weights::gateCount; ++gate) {
        openness[sign][gate] = std::max(0.0, weigh(gates_[gate], example.clues[sign]));
        score += gateWorth_[gate].value * openness[sign][gate];
      }
      odds[sign] = std::exp(score);
    }
    const double total = std::accumulate(odds.values.begin(), odds.values.end(), 0.0);
    for (const Throw sign : every<Throw>()) {
      const double error = odds[sign] / total - (sign == example.thrown ? 1 : 0);
      addGradient(direct_, example.clues[sign], error);
      for (std::size_t gate = 0; gate < Weights::gateCount; ++gate) {
        if (openness[sign][gate] == 0) continue;
        gateWorth_[gate].gradient += error * openness[sign][gate];
        addGradient(gates_[gate], example.clues[sign], error * gateWorth_[gate].value);
      }
    }
  }

  void step(double rate) {
    for (Parameter& weight : direct_) weight.step(rate);
    for (Parameter& weight : gateWorth_) weight.step(rate);
    for (Row& row : gates_) {
      for (Parameter& weight : row) weight.step(rate);
    }
  }

  Weights rounded() const {
    Weights weights{};
    std::ranges::transform(direct_, weights.direct.begin(), &Parameter::rounded);
    std::ranges::transform(gateWorth_, weights.gateWorth.begin(), &Parameter::rounded);
    for (std::size_t gate = 0; gate < Weights::gateCount; ++gate) {
      std::ranges::transform(gates_[gate], weights.gates[gate].begin(), &Parameter::rounded);
    }
    return weights;
  }

 private:
  Row direct_;
  std::array<Row, Weights::gateCount> gates_;
  std::array<Parameter, Weights::gateCount> gateWorth_;
};

Per<Throw, std::int16_t> openingShares(std::span<const Game> games) {
  ThrowCounts counts{{1, 1, 1}};
  for (const Game& game : games) ++counts[game.front().person];
  Per<Throw, std::int16_t> shares;
  for (const Throw sign : every<Throw>())
    shares[sign] = static_cast<std::int16_t>(counts[sign] * unit / totalOf(counts));
  return shares;
}

}  // namespace

Weights fit(std::span<const Game> games) {
  RandomStream dice(1);
  Network network(dice);
  std::vector<Example> examples = examplesFrom(games);
  const std::size_t toStudy = epochs * examples.size();
  std::size_t studied = 0;
  for (int epoch = 0; epoch < epochs; ++epoch) {
    dice.shuffle(examples);
    for (const Example& example : examples) {
      network.study(example);
      if (++studied % batchSize != 0) continue;
      network.step(firstLearningRate * static_cast<double>(toStudy - studied) / static_cast<double>(toStudy));
    }
  }
  Weights weights = network.rounded();
  weights.opening = openingShares(games);
  return weights;
}

}  // namespace srps::oracle
