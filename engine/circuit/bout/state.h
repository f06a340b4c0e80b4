#pragma once

#include "circuit/bout/lineup.h"

// A bout as both sides see it. It holds no choice that has yet to be revealed, and no dice.
namespace srps::circuit {

using Signs = Per<Side, Throw>;

struct Fighter {
  int life = 0;
  int ceiling = 0;  ///< healing goes no higher: the life that it came with, less fatigue
  int redShield = 0;
  int blueShield = 0;
  bool hasFallen = false;  ///< from the end of the round that took its last life

  bool operator==(const Fighter&) const = default;
};

struct Affliction {
  int amount = 0;  ///< 0 for a condition that the fighter does not have
  int rounds = 0;  ///< still to end while it lasts, or 0 if there is no such limit

  bool operator==(const Affliction&) const = default;
};

/// What belongs to the fighter at the front, and starts afresh with the next.
struct Footing {
  std::array<Affliction, Condition::maxKinds> conditions{};
  Per<Side, std::array<int, knuckleCount>> waits;  ///< the rounds until each ring is ready
  Per<Side, std::array<int, knuckleCount>> charges;
  std::optional<Side> winded;
  std::optional<Throw> lastHurtBy;

  bool operator==(const Footing&) const = default;
};

struct Corner {
  std::array<Fighter, Tuning::mostInCrew> crew{};
  int front = 0;  ///< the last, once all have fallen
  Footing footing;
  Signs signs{{Throw::Rock, Throw::Scissors}};  ///< as last shown
  std::optional<Throw> lastKept;
  ThrowCounts kept;
  bool hasDashed = false;
  int wins = 0;
  int graveyard = 0;
  // What the bout has earned, beyond its usual reward.
  int gems = 0;
  int draws = 0;

  Fighter& fighter() { return crew[front]; }
  const Fighter& fighter() const { return crew[front]; }
  bool isBeaten() const { return fighter().life == 0; }
  bool operator==(const Corner&) const = default;
};

struct BoutState {
  int round = 1;
  Per<Seat, Corner> corners;

  bool isOver() const { return corners[Seat::Player].isBeaten() || corners[Seat::Foe].isBeaten(); }
  bool operator==(const BoutState&) const = default;
};

/// It refers to both of its parts.
struct BoutView {
  const Lineup& lineup;
  const BoutState& state;

  const Content& content() const { return *lineup.content; }
  const Corner& corner(Seat seat) const { return state.corners[seat]; }
  const Kit& kit(Seat seat) const { return lineup.crews[seat][corner(seat).front]; }
};

/// A side's choice at Gut Check.
struct Keep {
  Side hand = Side::Left;
  bool dashes = false;  ///< and so takes no hit this round

  bool operator==(const Keep&) const = default;
};

}  // namespace srps::circuit
