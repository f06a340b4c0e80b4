#pragma once

#include <variant>

#include "classic/content/effect.h"
#include "core/throw.h"

namespace srps {

/// Commits to a throw, and ends one's part in the selection phase.
struct Pick {
  Throw sign = Throw::Rock;
  bool operator==(const Pick&) const = default;
};

/// Ends one's part in Gut Check, or declines to answer a skill.
struct Ready {
  bool operator==(const Ready&) const = default;
};

struct ChangeThrow {
  Throw sign = Throw::Rock;
  bool operator==(const ChangeThrow&) const = default;
};

struct UseSkill {
  EffectId skill{};
  bool operator==(const UseSkill&) const = default;
};

/// Spends the oldest copy that one holds.
struct UseItem {
  EffectId item{};
  bool operator==(const UseItem&) const = default;
};

// The rest answer prompts.

struct PickSecond {
  Throw sign = Throw::Rock;
  bool operator==(const PickSecond&) const = default;
};

struct CallCoin {
  bool heads = false;
  bool operator==(const CallCoin&) const = default;
};

struct TakeOffer {
  int option = 0;
  bool operator==(const TakeOffer&) const = default;
};

/// Gives up the item in `slot` for one that did not fit.
struct ReplaceItem {
  int incoming = 0;
  int slot = 0;
  bool operator==(const ReplaceItem&) const = default;
};

/// Leaves behind whatever still does not fit.
struct DiscardOverflow {
  bool operator==(const DiscardOverflow&) const = default;
};

using MatchAction = std::variant<Pick, Ready, ChangeThrow, UseSkill, UseItem, PickSecond, CallCoin, TakeOffer,
                                 ReplaceItem, DiscardOverflow>;

}  // namespace srps
