#pragma once

#include <cstdint>
#include <optional>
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

using Happening = std::variant<RoundBegan, StrategySwitched, ThrowPicked, ThrowsRevealed, RoundSettled,
                               MatchEnded, EffectUsed, EffectFired, Countered, StrategyRead, HintGiven,
                               TendenciesSeen, ItemMoved, MatchRestarted>;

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

}  // namespace srps
