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

using Afflictions = std::array<Affliction, Condition::maxKinds>;

/// How one of a person's crew stands.
struct Ally {
  int life = 0;
  int wait = 0;  ///< the rounds until their skill is ready

  bool isReady() const { return life > 0 && wait == 0; }
  bool operator==(const Ally&) const = default;
};

/// What belongs to the fighter at the front, and starts afresh with the next.
struct Footing {
  Afflictions conditions{};
  Per<Side, std::array<int, knuckleCount>> waits;  ///< the rounds until each ring is ready
  Per<Side, std::array<int, knuckleCount>> charges;
  std::optional<Side> winded;
  std::optional<Throw> lastHurtBy;

  bool operator==(const Footing&) const = default;
};

struct Corner {
  std::array<Fighter, Tuning::mostInWave> crew{};
  int front = 0;  ///< the last, once all have fallen
  Footing footing;
  Afflictions awaiting{};  ///< that each of those behind will step up with
  std::array<Ally, mostAllies> allies{};
  Signs signs{{Throw::Rock, Throw::Scissors}};  ///< as last shown. They are the same only during Heart Hands.
  std::optional<Throw> lastKept;
  ThrowCounts kept;
  bool hasDashed = false;
  bool hasJoined = false;
  bool hasRevived = false;
  int wins = 0;
  int graveyard = 0;
  // What the bout has earned, beyond its usual reward.
  int gems = 0;
  int draws = 0;

  Fighter& fighter() { return crew[front]; }
  const Fighter& fighter() const { return crew[front]; }
  bool isJoined() const { return signs[Side::Left] == signs[Side::Right]; }
  bool isBeaten() const { return fighter().life == 0; }
  bool operator==(const Corner&) const = default;
};

struct BoutState {
  int round = 1;
  Per<Seat, Corner> corners;
  /// Whose deeds are done first, within each stage. Between two people, it changes with each round.
  Seat first = Seat::Player;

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

  /// The hand whose rings and stances that one has in this round: itself, but for a Mirror.
  Side sourceOf(Seat seat, Side side) const {
    const bool mirrors = kit(seat).plans[side][Throw::Rock].traits[Trait::Mirror] > 0 &&
                         (state.round - 1) % content().tuning.round.mirrorEvery == 0 &&
                         !corner(seat).isJoined();
    return mirrors ? other(side) : side;
  }
  const Hand& hand(Seat seat, Side side) const { return kit(seat).hands[sourceOf(seat, side)]; }
  const Stance& stance(Seat seat, Side side, Throw sign) const {
    return corner(seat).isJoined() ? content().heart
                                   : content().stances[kit(seat).stances[sourceOf(seat, side)][sign]];
  }
  const Plan& plan(Seat seat, Side side, Throw sign) const {
    return corner(seat).isJoined() ? kit(seat).joined[side] : kit(seat).plans[sourceOf(seat, side)][sign];
  }
};

/// A side's choice at Gut Check.
struct Keep {
  Side hand = Side::Left;
  bool dashes = false;  ///< and so takes no hit this round
  Call call = Call::Nobody;

  bool operator==(const Keep&) const = default;
};

}  // namespace srps::circuit
