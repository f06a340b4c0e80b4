#pragma once

#include "circuit/hands/plan.h"

// Who fights a bout, and where. None of it changes during the bout, and none of it is secret.
namespace srps::circuit {

enum class Seat : std::uint8_t { Player, Foe };
constexpr auto namesOf(Seat) { return names("player", "foe"); }
constexpr Seat other(Seat seat) { return seat == Seat::Player ? Seat::Foe : Seat::Player; }

/// Whom of a person's crew they call on in a round.
enum class Call : std::uint8_t { Nobody, First, Second, Both };
constexpr auto namesOf(Call) { return names("nobody", "first", "second", "both"); }
inline constexpr int mostAllies = 2;
constexpr bool includes(Call call, int ally) {
  return call == Call::Both || static_cast<int>(call) == ally + 1;
}

/// A relic, a step of a path, a boss's rule or a hazard, at some strength.
struct Passive {
  const Ability* ability = nullptr;
  int percent = 100;
};

/// What a fighter brings to a bout.
struct Outfit {
  Hands hands;
  std::vector<Passive> passives{};
  int life = 1;
  int shields = 0;  ///< of each colour, without rings
  Stances stances = firstStances;
  bool knowsHeart = false;
  std::vector<int> mates{};
  int skillLevel = 1;
};

struct Kit : Outfit {
  const Foe* foe = nullptr;  ///< null for a person
  Traits traits{};
  Per<Element, int> resistances{};  ///< percentages, below 0 for a weakness
  Per<Side, Per<Throw, Plan>> plans{};
  Per<Side, Plan> joined{};
  Per<Call, const Ability*> skills{};  ///< null where there is none to call on
  Per<Call, Plan> calls{};

  bool isBoss() const { return foe != nullptr && foe->rank == Rank::Boss; }
};

struct Arena : Rules {
  std::optional<Element> favoured{};
  int caprice = 0;  ///< percentage points off how often a foe follows its temper

  Chance followsTemper() const { return content->tuning.round.followsTemper + Chance::percent(-caprice); }
};

struct Lineup : Arena {
  Per<Seat, std::vector<Kit>> crews{};  ///< each from front to back
};

/// What its rings and passives give the wearer, whatever is thrown.
Traits traitsOf(const Rules& rules, const Outfit& outfit);
Kit kitOf(const Rules& rules, Outfit outfit);
/// `more` are passives beyond its own rule.
Kit kitOf(const Rules& rules, const Foe& foe, int level, int lifePercent, std::vector<Passive> more = {});

}  // namespace srps::circuit
