#pragma once

#include <optional>

#include "classic/content/effect.h"

namespace srps {

/// A chance that knows where it comes from: 85% is "75% base, raised by Lucky Socks".
struct Odds {
  Chance base;
  Chance value;
  std::optional<EffectId> modifier;

  static Odds plain(Chance chance) { return {chance, chance, std::nullopt}; }

  void change(Chance to, EffectId by) {
    value = to;
    modifier = by;
  }
  void raise(Chance to, EffectId by) {
    if (to > value) change(to, by);
  }
  bool operator==(const Odds&) const = default;
};

}  // namespace srps
