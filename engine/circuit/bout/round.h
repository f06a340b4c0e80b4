#pragma once

#include "circuit/bout/events.h"
#include "core/dice.h"

namespace srps::circuit {

/// Every fighter with full life and shields.
BoutState freshState(const Lineup& lineup);

/// One round as it is played out, or foreseen. Other parts reach it through bout.h and preview.h. round.cpp
/// has the order of things, damage.cpp the pipeline, deeds.cpp the other primitives, aftermath.cpp the
/// round's end, and appraisal.cpp a hand alone.
class Round {
 public:
  /// Without dice, each roll is taken at its average. `events` may be null.
  Round(const Lineup& lineup, BoutState& state, Dice* dice, Events* events);

  /// The first two fighters enter.
  void open();
  void resolve(const Per<Seat, Keep>& keeps);
  /// Whether an average has stood in for a roll that could change life or shields.
  bool hasAveraged() const { return hasAveraged_; }

  /// These two change nothing. The first is what the hand would hit for if it won, before any defence.
  int appraiseStrike(Seat seat, Side side, const Plan& plan);
  /// About how much of an ordinary blow it would undo, if it were pulled back.
  int appraiseGuard(Seat seat, Side side, const Plan& plan);

 private:
  /// Who is doing a deed, and how strongly.
  struct Actor {
    Cause cause;
    int levelPercent = 100;
    const Firing* firing = nullptr;  ///< null for a passive or a condition
    int stancePercent = 100;
    bool isKept = false;
  };

  /// A bit for each rule.
  using HeldRules = std::array<std::uint8_t, Plan::maxFirings>;

  /// A hand in this round, or the crew's skill.
  struct Arm {
    std::optional<Side> side;
    Role role = Role::PulledBack;
    const Plan* plan = nullptr;  ///< null if it does nothing
    HeldRules held{};            ///< which of each firing's rules on Strike are working
  };

  /// A seat in this round.
  struct Part {
    std::array<Arm, 3> arms;  ///< the kept hand, the other, and the skill
    Traits traits;
    Outcome outcome = Outcome::Win;
    bool isBehind = false;
    std::optional<Miss> evasion;  ///< once a hit has come its way
    int dealt = 0;
    int taken = 0;
    int healed = 0;
    int shouldered = 0;  ///< by a taunt
    // These two are in hundredths.
    int leeched = 0;
    std::int64_t overflowed = 0;

    const Arm& guard() const { return arms[1]; }
    const Arm& skill() const { return arms[2]; }
  };

  // round.cpp
  Corner& corner(Seat seat) { return state_.corners[seat]; }
  const Kit& kit(Seat seat) const { return BoutView{lineup_, state_}.kit(seat); }
  void takeStock();
  void gatherTraits();
  void reveal(Seat seat, const Per<Seat, Keep>& keeps);
  Actor actorOf(Seat seat, const Arm& arm, const Firing& firing) const;
  bool isReady(Seat seat, const Arm& arm, const Firing& firing) const;
  void startCountdown(const Actor& actor);
  int valueOf(Fact fact, const Actor& actor) const;
  bool holds(const Rule& rule, const Actor& actor) const;
  void ready(Seat seat, Arm& arm);
  void guard();
  void strike();
  template <class Visit>
  void forEachHeld(Seat seat, const Arm& arm, const Visit& visit);
  void strikeWith(Seat seat, const Arm& arm);
  void followThrough(Seat seat, const Arm& arm);
  void triggerRings(Seat seat, const Arm& arm, Primitive event);
  void triggerOwn(Seat seat, Primitive event);
  void trigger(Seat seat, Primitive event);
  void applyRiders();

  // aftermath.cpp
  void spill(Seat seat);
  void settleCall(Seat seat, Call call);
  void tire(Seat seat);
  void moveOn(Seat seat, const Per<Seat, Keep>& keeps);
  void revive(Seat seat);
  int noteFalls(Seat seat);
  void settleFalls();
  void stepUp(Seat seat);

  // appraisal.cpp
  template <class Visit>
  void forEachReady(Seat seat, Side side, const Plan& plan, const Visit& visit);
  int appraiseGuard(const Rule& rule, const Actor& actor);

  // damage.cpp
  int traitOf(const Actor& actor, Trait trait) const;
  int baseOf(const Deed& deed, const Actor& actor);
  Working scaled(const Deed& deed, const Actor& actor);
  int critPercentOf(const Actor& actor);
  Working aimed(const Deed& deed, const Actor& actor);
  Working against(Working working, const Actor& actor, int fighter) const;
  int guardTraitOf(Seat seat, Trait trait) const;
  Miss evasionOf(Seat seat, Working& working);
  int hurt(Seat seat, int fighter, int amount);
  void hit(const Deed& deed, const Actor& actor);
  void land(Working working, const Deed& deed, const Actor& actor, int fighter);

  // deeds.cpp
  void perform(const Rule& rule, const Actor& actor);
  void perform(const Deed& deed, const Actor& actor);
  int applyTo(Seat to, const Deed& deed, const Actor& actor, Working& working);
  int restore(Seat seat, Stuff what, int amount);
  int supply(const Deed& deed, const Actor& actor, int amount);
  /// Fills in the stage, and the fighter as it now is.
  void tell(Event event);

  const Lineup& lineup_;
  const Content& content_;
  BoutState& state_;
  Dice* dice_;
  Events* events_;
  std::array<Seat, 2> seats_;  // in the order in which they act
  Per<Seat, Part> parts_;
  Stage stage_ = Stage::Guards;
  bool isHushed_ = false;
  bool hasAveraged_ = false;
};

/// The product of a working's base and percentages, rounded once.
int totalOf(const Working& working);

/// Takes up to that much life, and returns what it took.
int wound(Fighter& fighter, int amount);

}  // namespace srps::circuit
