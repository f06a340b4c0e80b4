#pragma once

#include <iterator>
#include <utility>

#include "core/chance.h"
#include "core/throw.h"

namespace srps {

/// Where the rules get their luck: a RandomStream in play, a script in tests.
class Dice {
 public:
  virtual ~Dice() = default;

  /// A uniform number from 0 to `bound` - 1. `bound` is positive.
  virtual int below(int bound) = 0;
  virtual bool passes(Chance chance) = 0;

  Throw anyThrow() { return static_cast<Throw>(below(3)); }

  /// One of the two throws that are not `sign`.
  Throw anyThrowBut(Throw sign) { return below(2) == 0 ? counterTo(sign) : victimOf(sign); }

  /// As `passes`, but a certainty either way uses no roll.
  bool decides(Chance chance) {
    return chance >= Chance::percent(100) || (chance > Chance() && passes(chance));
  }

  /// A copy of a uniformly chosen element. `options` is not empty.
  template <class Options>
  auto pickFrom(const Options& options) {
    return options[below(static_cast<int>(std::ssize(options)))];
  }

  /// Fisher-Yates, because std::shuffle differs between standard libraries.
  template <class Items>
  void shuffle(Items& items) {
    for (int left = static_cast<int>(std::ssize(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }
};

}  // namespace srps
