#pragma once

#include <functional>

#include "circuit/sim/bots.h"

namespace srps::circuit {

struct RunsPlan {
  int runs = 1000;
  Bot bot = Bot::Random;
  std::uint64_t seed = 1;
  std::optional<int> school{};  ///< each in turn, if it is left out
  std::optional<int> step{};    ///< the last, with everything open, if it is left out
  int heat = 0;
  Style style = nullptr;
};

/// Whole numbers only, so that the order in which runs are added makes no difference.
struct RunTotals {
  std::int64_t runs = 0;
  std::int64_t wins = 0;
  std::int64_t bouts = 0;  ///< begun
  std::int64_t rounds = 0;
  std::int64_t roundsOfWins = 0;
  std::int64_t worlds = 0;  ///< reached
  std::uint64_t checksum = 0;

  void add(const RunTotals& more);
  bool operator==(const RunTotals&) const = default;
};

/// The run of the plan that has that number, from 0. It depends on no other.
Run startRun(const Content& content, const RunsPlan& plan, int number);
/// Plays it to its end. `watch` sees the run before each action, and may change the action.
RunTotals playOut(Run& run, const RunsPlan& plan, const std::function<void(const Run&, Action&)>& watch = {});
RunTotals playRun(const Content& content, const RunsPlan& plan, int number);

}  // namespace srps::circuit
