#pragma once

#include <span>

#include "classic/match/futility.h"
#include "classic/match/summary.h"
#include "core/random_stream.h"

namespace srps {

struct Fixture {
  int opponent = 0;  ///< a place in the roster
  MatchFormat format;
};

struct ContestPlan {
  Kit kit;  ///< the player's
  std::vector<Fixture> fixtures;
  int venue = 1;
  std::uint64_t seed = 0;
  bool isBareHanded = false;  ///< the rivals have no skills or items, and none drop
};

struct ContestResult {
  bool won = false;
  Score score;
  MatchFormat format;
  std::vector<RoundSummary> rounds;
};

/// What it takes to return to where a contest was left.
struct Moves {
  std::vector<int> taken;  ///< each as its place among the actions that were legal
  std::optional<int> fingerprint;

  bool operator==(const Moves&) const = default;
};

/// A run of matches outside any career, which the first loss ends. The player has seat A, and carries their
/// items from match to match. The same plan and actions give the same contest everywhere. It refers to the
/// content.
class Contest {
 public:
  Contest(const Content& content, ContestPlan plan);

  const Content& content() const { return *content_; }
  const ContestPlan& plan() const { return plan_; }
  const Kit& kit() const { return kit_; }
  const std::vector<ContestResult>& results() const { return results_; }
  bool isPlaying() const { return begun_ > sizeOf(results_); }
  bool isOver() const;

  /// Does nothing if a match is being played or the contest is over.
  void beginMatch();
  /// These two are of the latest match begun.
  const Rival& opponent() const { return content_->roster[plan_.fixtures[begun_ - 1].opponent]; }
  MatchView match() const { return advisedViewOf(*content_, state_, log_, Seat::A); }

  std::vector<MatchAction> legalActions() const;
  Verdict apply(const MatchAction& action);

  Moves moves() const { return {moves_, fingerprint()}; }
  /// The contest where those moves left it. If the rules have changed so that they now lead somewhere else,
  /// it starts again rather than show a result that nobody played.
  static Contest resumed(const Content& content, const ContestPlan& plan, const Moves& moves);

 private:
  Table table();
  void letRivalAct();
  /// Takes them again, as far as they are legal.
  void repeat(std::span<const int> moves);
  /// Of whom the moves were made against and what came of them.
  int fingerprint() const;

  const Content* content_;
  ContestPlan plan_;
  Kit kit_;
  RandomStream seeds_;  // split for each match, so that no choice in one shifts the luck of the next
  RandomStream stream_;
  RandomStream dropStream_;
  MatchState state_;
  MatchLog log_;
  int begun_ = 0;
  ThrowStats thrown_;
  std::vector<ContestResult> results_;
  std::vector<int> moves_;
};

}  // namespace srps
