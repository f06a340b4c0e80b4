#pragma once

#include <cstdint>
#include <optional>

#include "core/throw.h"

namespace srps {

/// B commits first in each round and A has the last word, so a person takes seat A.
enum class Seat : std::uint8_t { A, B };
constexpr auto namesOf(Seat) { return names("a", "b"); }

constexpr Seat opposite(Seat seat) { return seat == Seat::A ? Seat::B : Seat::A; }

constexpr Outcome outcomeFor(Seat seat, std::optional<Seat> winner) {
  if (!winner) return Outcome::Tie;
  return *winner == seat ? Outcome::Win : Outcome::Loss;
}

using Score = Per<Seat, int>;

constexpr int leadOf(const Score& score, Seat seat) { return score[seat] - score[opposite(seat)]; }

}  // namespace srps
