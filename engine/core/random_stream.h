#pragma once

#include <cstdint>

#include "core/dice.h"

namespace srps {

/// SplitMix64 (Steele, Lea and Flood, 2014). Its whole state is one number, which saves store.
class RandomStream final : public Dice {
 public:
  RandomStream() = default;
  explicit RandomStream(std::uint64_t state) : state_(state) {}

  std::uint64_t state() const { return state_; }
  std::uint64_t next() {
    state_ += step;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31U);
  }

  /// A stream of its own, so that what is drawn from one never shifts the other.
  RandomStream split() { return RandomStream(next()); }

  /// Moves on as that many calls of `next` would.
  void skip(std::uint64_t draws) { state_ += draws * step; }

  int below(int bound) override;
  bool passes(Chance chance) override { return below(Chance::scale) < chance.basisPoints; }

  bool operator==(const RandomStream& other) const { return state_ == other.state_; }

 private:
  static constexpr std::uint64_t step = 0x9e3779b97f4a7c15U;

  std::uint64_t state_ = 0;
};

}  // namespace srps
