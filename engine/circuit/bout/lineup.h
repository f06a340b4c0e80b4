#pragma once

#include "circuit/hands/plan.h"

// Who fights a bout, and where. None of it changes during the bout, and none of it is secret.
namespace srps::circuit {

enum class Seat : std::uint8_t { Player, Foe };
constexpr auto namesOf(Seat) { return names("player", "foe"); }
constexpr Seat other(Seat seat) { return seat == Seat::Player ? Seat::Foe : Seat::Player; }

struct Kit {
  const Foe* foe = nullptr;  ///< null for a person
  Hands hands;
  int life = 1;
  const Ability* passive = nullptr;  ///< a relic, or a boss's rule
  int passiveLevel = 1;
  Traits traits;
  Per<Element, int> resistances;  ///< percentages, below 0 for a weakness
  Per<Side, Per<Throw, Plan>> plans;
};

struct Arena {
  const Content* content = nullptr;
  Features features;
  std::optional<Element> favoured{};
};

struct Lineup : Arena {
  Per<Seat, std::vector<Kit>> crews{};  ///< each from front to back
};

/// `relic` may be null.
Kit kitOf(const Arena& arena, const Hands& hands, const Ability* relic);
Kit kitOf(const Arena& arena, const Foe& foe, int level, int lifePercent);

}  // namespace srps::circuit
