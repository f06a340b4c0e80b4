#include "classic/sim/expert/playbook_belief.h"

#include <numeric>

namespace srps::expert {
namespace {

/// The share of throws put down to something unforeseen, so that one surprise rules nothing out for good.
constexpr double slip = 0.02;

constexpr std::array<std::pair<Trigger, int>, 9> triggers{{{Trigger::LosingBy, 1},
                                                           {Trigger::LosingBy, 2},
                                                           {Trigger::WinningBy, 1},
                                                           {Trigger::WinningBy, 2},
                                                           {Trigger::ReachRound, 3},
                                                           {Trigger::ReachRound, 4},
                                                           {Trigger::ReachRound, 5},
                                                           {Trigger::TournamentStage, 4},
                                                           {Trigger::TournamentStage, 8}}};

/// Makes them add up to 1, and returns what they added up to.
double scaleToOne(StrategyWeights& weights) {
  const double sum = std::accumulate(weights.values.begin(), weights.values.end(), 0.0);
  for (double& weight : weights.values) weight *= 1 / sum;
  return sum;
}

double priorOf(Strategy strategy, int level) {
  if (strategy == Strategy::Oracle) return level >= 5 ? 2.5 : 0;
  if (studiesThrows(strategy)) return level <= 2 ? 0.1 : 0.6 * (level - 1);
  if (isPurist(strategy) && strategy != Strategy::PuristRandom) return 0.8 / level;
  if (strategy == Strategy::PuristRandom) return 1.6 / level;
  return strategy == Strategy::Random ? 0.6 : 1;
}

}  // namespace

PlaybookBelief::PlaybookBelief(const Content& content, int level) {
  Stage prior;
  for (const Strategy strategy : content.strategiesInPlay)
    prior.weights[strategy] = priorOf(strategy, level) + 1e-3;
  scaleToOne(prior.weights);
  const double switches = std::min(0.2 * level - 0.1, 0.85);
  hypotheses_.back() = {std::nullopt, 1 - switches, false, {prior, prior}};
  for (std::size_t index = 0; index < triggers.size(); ++index) {
    const StrategySwitch trigger{.trigger = triggers[index].first, .threshold = triggers[index].second};
    hypotheses_[index] = {trigger, switches / triggers.size(), false, {prior, prior}};
  }
}

void PlaybookBelief::reset() {
  for (Hypothesis& hypothesis : hypotheses_) {
    hypothesis.switched = false;
    for (Stage& stage : hypothesis.stages) stage.settledOn = evenSpread;
  }
}

void PlaybookBelief::beginRound(const StrategyMemory& memory, const Situation& situation) {
  for (Hypothesis& hypothesis : hypotheses_) {
    if (hypothesis.trigger && isTriggered(*hypothesis.trigger, memory, situation)) hypothesis.switched = true;
  }
}

void PlaybookBelief::observeThrow(const Forecasts& forecasts, const Spread& likelihood) {
  const Spread doubted = mixed(normalised(likelihood), evenSpread, slip);
  StrategyWeights likelihoods;
  for (const Strategy strategy : every<Strategy>())
    likelihoods[strategy] = sumOf(times(forecasts[strategy], doubted));
  for (Hypothesis& hypothesis : hypotheses_) {
    Spread& settledOn = hypothesis.stage().settledOn;
    likelihoods[Strategy::PuristRandom] = sumOf(times(settledOn, doubted));
    settledOn = normalised(times(settledOn, doubted));
    weigh(hypothesis, likelihoods);
  }
  normalise();
}

void PlaybookBelief::observeRead(Strategy named, double accuracy) {
  StrategyWeights likelihoods;
  likelihoods.values.fill((1 - accuracy) / (countOf<Strategy> - 1));
  likelihoods[named] = accuracy;
  for (Hypothesis& hypothesis : hypotheses_) weigh(hypothesis, likelihoods);
  normalise();
}

Spread PlaybookBelief::forecast(const Forecasts& forecasts) const {
  Spread total;
  const auto add = [&](const Spread& spread, double weight) {
    for (const Throw sign : every<Throw>()) total[sign] += spread[sign] * weight;
  };
  const StrategyWeights weights = current();
  for (const Strategy strategy : every<Strategy>()) {
    if (strategy != Strategy::PuristRandom) add(forecasts[strategy], weights[strategy]);
  }
  for (const Hypothesis& hypothesis : hypotheses_)
    add(hypothesis.stage().settledOn, hypothesis.weight * hypothesis.stage().weights[Strategy::PuristRandom]);
  return mixed(total, evenSpread, slip);
}

StrategyWeights PlaybookBelief::current() const {
  StrategyWeights total;
  for (const Hypothesis& hypothesis : hypotheses_) {
    for (const Strategy strategy : every<Strategy>())
      total[strategy] += hypothesis.weight * hypothesis.stage().weights[strategy];
  }
  return total;
}

StrategyWeights PlaybookBelief::primary() const {
  PlaybookBelief fresh = *this;
  fresh.reset();
  return fresh.current();
}

void PlaybookBelief::weigh(Hypothesis& hypothesis, const StrategyWeights& likelihoods) {
  StrategyWeights& weights = hypothesis.stage().weights;
  for (const Strategy strategy : every<Strategy>()) weights[strategy] *= likelihoods[strategy];
  hypothesis.weight *= scaleToOne(weights);
}

void PlaybookBelief::normalise() {
  double sum = 0;
  for (const Hypothesis& hypothesis : hypotheses_) sum += hypothesis.weight;
  for (Hypothesis& hypothesis : hypotheses_) hypothesis.weight /= sum;
}

}  // namespace srps::expert
