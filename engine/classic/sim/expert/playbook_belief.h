#pragma once

#include <array>

#include "classic/sim/expert/spread.h"
#include "classic/strategy/strategies.h"

namespace srps::expert {

using StrategyWeights = Per<Strategy, double>;
/// What each strategy would throw now. That of puristRandom is not used: the belief works it out itself.
using Forecasts = Per<Strategy, Spread>;

/// A Bayesian posterior over one rival's playbook, kept from meeting to meeting.
///
/// Given the trigger, every throw is evidence on either the first strategy or the second, so the two are
/// independent and some 2,000 playbooks need only 280 numbers.
class PlaybookBelief {
 public:
  /// Rivals of a higher level are expected to have cleverer strategies, and more often two.
  PlaybookBelief(const Content& content, int level);

  /// The rival is back to its first strategy: a match has begun, or its memory has been wiped.
  void reset();
  void beginRound(const StrategyMemory& memory, const Situation& situation);

  /// `likelihood` is that of what was seen, for each throw that the rival might have picked.
  void observeThrow(const Forecasts& forecasts, const Spread& likelihood);
  void observeRead(Strategy named, double accuracy);

  Spread forecast(const Forecasts& forecasts) const;
  StrategyWeights current() const;
  StrategyWeights primary() const;

 private:
  struct Stage {
    StrategyWeights weights;
    Spread settledOn = evenSpread;  ///< if the strategy is puristRandom
  };
  struct Hypothesis {
    std::optional<StrategySwitch> trigger;
    double weight = 0;
    bool switched = false;
    std::array<Stage, 2> stages;

    Stage& stage() { return stages[switched ? 1 : 0]; }
    const Stage& stage() const { return stages[switched ? 1 : 0]; }
  };

  static void weigh(Hypothesis& hypothesis, const StrategyWeights& likelihoods);
  void normalise();

  std::array<Hypothesis, 10> hypotheses_;
};

}  // namespace srps::expert
