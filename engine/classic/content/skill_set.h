#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "classic/content/effect.h"

namespace srps {

/// Some of the skills. It iterates in the order of the content, so a parent comes before its children.
class SkillSet {
 public:
  struct Iterator {
    using value_type = EffectId;
    using difference_type = std::ptrdiff_t;

    std::uint64_t rest = 0;

    EffectId operator*() const { return static_cast<EffectId>(std::countr_zero(rest)); }
    Iterator& operator++() {
      rest &= rest - 1;
      return *this;
    }
    Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
    bool operator==(const Iterator&) const = default;
  };

  SkillSet() = default;
  static SkillSet all() { return SkillSet(~std::uint64_t{0}); }

  bool has(EffectId skill) const { return (bits_ & bitOf(skill)) != 0; }
  void add(EffectId skill) { bits_ |= bitOf(skill); }
  void remove(EffectId skill) { bits_ &= ~bitOf(skill); }
  bool empty() const { return bits_ == 0; }
  int size() const { return std::popcount(bits_); }

  Iterator begin() const { return {bits_}; }
  static Iterator end() { return {}; }

  SkillSet operator&(SkillSet other) const { return SkillSet(bits_ & other.bits_); }
  SkillSet operator|(SkillSet other) const { return SkillSet(bits_ | other.bits_); }
  SkillSet operator-(SkillSet other) const { return SkillSet(bits_ & ~other.bits_); }
  bool operator==(const SkillSet&) const = default;

 private:
  explicit SkillSet(std::uint64_t bits) : bits_(bits) {}

  /// A powerup's id is in no set.
  static std::uint64_t bitOf(EffectId id) { return indexOf(id) < 64 ? std::uint64_t{1} << indexOf(id) : 0; }

  std::uint64_t bits_ = 0;
};

}  // namespace srps
