#pragma once

#include <cstdint>

#include "classic/sim/bots.h"

namespace srps {

struct SimPlan {
  int careers = 1000;
  Bot bot = Bot::Random;
  std::uint64_t seed = 1;
  std::vector<Tree> trees{};  ///< to choose in seasons 1 and 2; the bot draws any that are left out
  bool takesByes = true;
};

/// Whole numbers only, so that the order in which careers are added makes no difference.
struct SimTotals {
  std::int64_t careers = 0;
  std::int64_t matches = 0;
  std::int64_t matchesWon = 0;
  /// In the last three rounds of the last tournament, in the second half of a career.
  std::int64_t lateWorldMatches = 0;
  std::int64_t lateWorldWins = 0;
  std::int64_t lateWorldChampions = 0;  ///< how many of those were against a champion
  std::int64_t nemesisFinals = 0;
  std::int64_t goalsMet = 0;
  std::int64_t inductions = 0;
  std::int64_t worldTitles = 0;
  std::int64_t worldEntries = 0;
  std::int64_t reachedNationals = 0;  ///< careers that reached the third tournament at least once
  std::int64_t level4Nodes = 0;       ///< in the final builds
  std::int64_t finalElo = 0;
  /// Covers every match's length and score and every final rating, so any difference in play changes it.
  std::uint64_t checksum = 0;

  // The extremes, which would show a runaway.
  int highestElo = 0;
  int mostItemsInAMatch = 0;
  int mostThrowsInAMatch = 0;

  void add(const SimTotals& more);
  bool operator==(const SimTotals&) const = default;
};

/// Plays the careers of a plan through the engine's door. Any number of threads may share one.
class CareerSimulator {
 public:
  /// `content` must outlive it.
  CareerSimulator(const Content& content, SimPlan plan)
      : content_(content), rules_(publicRulesOf(content)), plan_(std::move(plan)) {}

  /// The career with that number, from 0. It depends on no other.
  Career play(int number) const;
  SimTotals totalsOf(int number) const;

 private:
  const Content& content_;
  Content rules_;
  SimPlan plan_;
};

/// On the calling thread.
SimTotals simulateCareers(const Content& content, const SimPlan& plan);

}  // namespace srps
