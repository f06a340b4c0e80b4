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
  std::uint64_t next();

  /// A stream of its own, so that what is drawn from one never shifts the other.
  RandomStream split() { return RandomStream(next()); }

  int below(int bound) override;
  bool passes(Chance chance) override { return below(Chance::scale) < chance.basisPoints; }

  bool operator==(const RandomStream& other) const { return state_ == other.state_; }

 private:
  std::uint64_t state_ = 0;
};

}  // namespace srps
