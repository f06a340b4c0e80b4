#include "core/elo.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace srps {
namespace {

constexpr int widestGap = 1600;

// The favourite's chance at each gap. Built at compile time, because pow() differs between platforms.
constexpr auto favouriteChances = [] {
  constexpr double oddsPerPoint = 1.0057730630017383;  // 10^(1/400)
  std::array<std::int16_t, widestGap + 1> table{};
  double odds = 1;
  for (std::int16_t& entry : table) {
    const int doubled = static_cast<int>(2 * Chance::scale * odds / (odds + 1));
    entry = static_cast<std::int16_t>((doubled + 1) / 2);
    odds *= oddsPerPoint;
  }
  return table;
}();

}  // namespace

Chance expectedScore(int own, int opposing) {
  const int favourite = favouriteChances[std::min(std::abs(own - opposing), widestGap)];
  return {own >= opposing ? favourite : Chance::scale - favourite};
}

int eloChange(int own, int opposing, bool won, int k) {
  const int expected = expectedScore(own, opposing).basisPoints;
  const int surprise = won ? Chance::scale - expected : expected;
  const int change = (k * surprise + Chance::scale / 2) / Chance::scale;
  return won ? change : -change;
}

}  // namespace srps
