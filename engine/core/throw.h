#pragma once

#include <cstdint>

#include "core/enums.h"

namespace srps {

enum class Throw : std::uint8_t { Rock, Paper, Scissors };
constexpr auto namesOf(Throw) { return names("rock", "paper", "scissors"); }

/// In order from worst to best.
enum class Outcome : std::uint8_t { Loss, Tie, Win };
constexpr auto namesOf(Outcome) { return names("loss", "tie", "win"); }

/// The throw that beats `sign`.
constexpr Throw counterTo(Throw sign) { return static_cast<Throw>((static_cast<int>(sign) + 1) % 3); }

/// The throw that `sign` beats.
constexpr Throw victimOf(Throw sign) { return counterTo(counterTo(sign)); }

constexpr Outcome outcomeOf(Throw own, Throw opposing) {
  if (own == opposing) return Outcome::Tie;
  return own == counterTo(opposing) ? Outcome::Win : Outcome::Loss;
}

constexpr char letterOf(Throw sign) { return std::string_view("RPS")[static_cast<std::size_t>(sign)]; }

constexpr std::optional<Throw> throwFromLetter(char letter) {
  for (const Throw sign : every<Throw>()) {
    if (letterOf(sign) == letter) return sign;
  }
  return std::nullopt;
}

using ThrowCounts = Per<Throw, int>;

constexpr int totalOf(const ThrowCounts& counts) {
  return counts[Throw::Rock] + counts[Throw::Paper] + counts[Throw::Scissors];
}

constexpr ThrowCounts operator+(ThrowCounts sum, const ThrowCounts& more) {
  for (const Throw sign : every<Throw>()) sum[sign] += more[sign];
  return sum;
}

}  // namespace srps
