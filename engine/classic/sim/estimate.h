#pragma once

#include <cmath>
#include <span>

namespace srps {

/// One independent sample of a rate: `amount` over `trials`.
struct Sample {
  double amount = 0;
  double trials = 1;
};

struct Estimate {
  double value = 0;
  double margin = 0;  ///< half the width of the 95% interval
};

/// The pooled rate. Its margin comes from how the samples differ, so the trials within one need not be
/// independent; with fewer than two samples it is 0.
inline Estimate estimateOf(std::span<const Sample> samples) {
  Sample total{0, 0};
  for (const Sample& sample : samples) total = {total.amount + sample.amount, total.trials + sample.trials};
  if (total.trials == 0) return {};
  const double rate = total.amount / total.trials;
  if (samples.size() < 2) return {rate};
  double squares = 0;
  for (const Sample& sample : samples) squares += std::pow(sample.amount - rate * sample.trials, 2);
  const auto count = static_cast<double>(samples.size());
  return {rate, 1.96 * std::sqrt(squares * count / (count - 1)) / total.trials};
}

}  // namespace srps
