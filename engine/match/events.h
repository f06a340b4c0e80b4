#pragma once

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

#include "content/rival.h"
#include "core/throw.h"
#include "match/seat.h"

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

struct ThrowPicked {
  Seat seat = Seat::A;
  Throw sign = Throw::Rock;
  bool operator==(const ThrowPicked&) const = default;
};

struct ThrowsRevealed {
  Per<Seat, Throw> throws;
  bool operator==(const ThrowsRevealed&) const = default;
};

struct RoundSettled {
  std::optional<Seat> winner;
  Score score;
  bool operator==(const RoundSettled&) const = default;
};

struct MatchEnded {
  Seat winner = Seat::A;
  bool operator==(const MatchEnded&) const = default;
};

using Happening =
    std::variant<RoundBegan, StrategySwitched, ThrowPicked, ThrowsRevealed, RoundSettled, MatchEnded>;

enum class Cause : std::uint8_t { Rules, Choice };

enum class Audience : std::uint8_t { Both, OnlyA, OnlyB, Nobody };

constexpr Audience only(Seat seat) { return seat == Seat::A ? Audience::OnlyA : Audience::OnlyB; }

struct MatchEvent {
  Happening what;
  Audience audience = Audience::Both;
  Cause cause = Cause::Rules;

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
