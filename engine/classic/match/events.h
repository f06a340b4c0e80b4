#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "classic/kit/odds.h"
#include "classic/match/state.h"

namespace srps {

struct RoundBegan {
  int round = 0;
  bool operator==(const RoundBegan&) const = default;
};

struct StrategySwitched {
  Seat seat = Seat::A;
  Strategy to = Strategy::Random;
  bool operator==(const StrategySwitched&) const = default;
};

/// Also a change of throw; with a cause, one that an effect made.
struct ThrowPicked {
  Seat seat = Seat::A;
  Throw sign = Throw::Rock;
  bool operator==(const ThrowPicked&) const = default;
};

struct ThrowsRevealed {
  Per<Seat, Throw> throws;
  bool forShow = false;  ///< they were made to fit a result that something else decided
  bool operator==(const ThrowsRevealed&) const = default;
};

struct RoundSettled {
  std::optional<Seat> winner;
  Score score;
  bool erased = false;  ///< the round is played again
  bool operator==(const RoundSettled&) const = default;
};

struct MatchEnded {
  Seat winner = Seat::A;
  bool operator==(const MatchEnded&) const = default;
};

/// A skill was declared, or an item spent.
struct EffectUsed {
  Seat seat = Seat::A;
  EffectId effect{};
  bool operator==(const EffectUsed&) const = default;
};

enum class Result : std::uint8_t { Worked, Failed, Refunded };
constexpr auto namesOf(Result) { return names("worked", "failed", "refunded"); }

/// The event's cause did its work, or did not.
struct EffectFired {
  Seat seat = Seat::A;
  Result result = Result::Worked;
  std::optional<Odds> odds{};
  bool operator==(const EffectFired&) const = default;
};

/// The event's cause stopped the seat's attempt, or turned it against them.
struct Countered {
  Seat seat = Seat::A;
  EffectId attempt{};
  std::optional<Odds> odds{};
  std::optional<int> disclosedRound{};  ///< set when a secret counter is owned up to after the match
  bool operator==(const Countered&) const = default;
};

/// True and false reads look alike. Only the secret Countered or EffectFired before a false one tells them
/// apart.
struct StrategyRead {
  Seat seat = Seat::A;
  Strategy strategy = Strategy::Random;
  Odds confidence;
  bool operator==(const StrategyRead&) const = default;
};

struct HintGiven {
  Seat seat = Seat::A;
  Hint hint;
  bool operator==(const HintGiven&) const = default;
};

/// The seat was shown the opponent's throws of the season.
struct TendenciesSeen {
  Seat seat = Seat::A;
  ThrowCounts throws;
  bool operator==(const TendenciesSeen&) const = default;
};

/// Without a cause, a gained item is a round's drop.
struct ItemMoved {
  Seat seat = Seat::A;
  EffectId item{};
  bool gained = true;
  bool operator==(const ItemMoved&) const = default;
};

struct MatchRestarted {
  Seat seat = Seat::A;
  bool operator==(const MatchRestarted&) const = default;
};

/// Why a skill or an item came to nothing.
enum class Letdown : std::uint8_t {
  // Because of another effect.
  Overruled,
  Outranked,
  Cancelled,
  BothHadTwo,
  ThrowsIgnored,
  Locked,
  Undone,
  // Because of how the round went.
  KeptThrow,
  NoBetter,
  NoTie,
  TurnedTie,
  NotLost,
  NotWon,
  NothingToStop,
  NoCooldowns,
  Mistaken,
  NoMoment,
};
constexpr auto namesOf(Letdown) {
  return names("overruled", "outranked", "cancelled", "both_had_two", "throws_ignored", "locked", "undone",
               "kept_throw", "no_better", "no_tie", "turned_tie", "not_lost", "not_won", "nothing_to_stop",
               "no_cooldowns", "mistaken", "no_moment");
}

/// The event's cause, which is the seat's, did nothing.
struct CameToNothing {
  Seat seat = Seat::A;
  Letdown why = Letdown::NoMoment;
  std::optional<EffectId> because{};
  bool operator==(const CameToNothing&) const = default;
};

/// The seat did not throw the pick that its opponent had hints about. The cause is what let it.
struct ThrowSwitched {
  Seat seat = Seat::A;
  Throw from = Throw::Rock;
  Throw to = Throw::Rock;
  bool operator==(const ThrowSwitched&) const = default;
};

using Happening = std::variant<RoundBegan, StrategySwitched, ThrowPicked, ThrowsRevealed, RoundSettled,
                               MatchEnded, EffectUsed, EffectFired, Countered, StrategyRead, HintGiven,
                               TendenciesSeen, ItemMoved, MatchRestarted, CameToNothing, ThrowSwitched>;

enum class Audience : std::uint8_t { Both, OnlyA, OnlyB, Nobody };

constexpr Audience only(Seat seat) { return seat == Seat::A ? Audience::OnlyA : Audience::OnlyB; }

struct MatchEvent {
  Happening what;
  Audience audience = Audience::Both;
  std::optional<EffectId> cause{};  ///< empty for a choice or for the plain rules

  bool isVisibleTo(Seat seat) const { return audience == Audience::Both || audience == only(seat); }
  /// Null unless the event is a T.
  template <class T>
  const T* as() const {
    return std::get_if<T>(&what);
  }
  bool operator==(const MatchEvent&) const = default;
};

/// A match's events in order, the secret ones included.
using MatchLog = std::vector<MatchEvent>;

/// The events since the latest round began.
inline std::span<const MatchEvent> latestRoundOf(std::span<const MatchEvent> log) {
  std::size_t start = log.size();
  while (start > 0 && log[start - 1].as<RoundBegan>() == nullptr) --start;
  return log.subspan(start);
}

}  // namespace srps
