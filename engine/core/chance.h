#pragma once

#include <compare>

namespace srps {

/// A probability in hundredths of a percent. Whole numbers give the same result on every platform.
struct Chance {
  static constexpr int scale = 10'000;

  int basisPoints = 0;

  static constexpr Chance percent(int value) { return {value * 100}; }
  constexpr int inPercent() const { return (basisPoints + 50) / 100; }

  constexpr Chance operator+(Chance more) const { return {basisPoints + more.basisPoints}; }
  constexpr Chance operator*(int times) const { return {basisPoints * times}; }
  auto operator<=>(const Chance&) const = default;
};

}  // namespace srps
