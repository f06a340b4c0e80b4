#pragma once

#include <cstdint>

#include "classic/kit/build.h"
#include "classic/match/table.h"
#include "text/refusal.h"

namespace srps {

/// One seat's effect, for a hook that only looks.
struct Query {
  const Content& content;
  const MatchState& state;
  Seat seat;
  EffectId id;

  const Effect& effect() const { return content[id]; }
  int number(Number which) const { return effect().numbers[which]; }
  const SeatState& own() const { return state.seats[seat]; }
  const SeatState& opponent() const { return state.seats[opposite(seat)]; }
  bool hasBonus() const { return srps::hasBonus(content, own().kit.skills, id); }
  bool isNpc() const { return own().kind == SeatKind::Npc; }
  const SkillState& skillState() const { return stateOf(content, own().kit, id); }
  Query about(EffectId other) const { return {content, state, seat, other}; }
};

/// One seat's effect, for a hook that acts.
struct Context : Query {
  Context(const Table& on, Seat holder, EffectId held)
      : Query{on.content, on.state, holder, held}, table(on) {}

  const Table& table;

  SeatState& self() const { return table[seat]; }
  SeatState& rival() const { return table[opposite(seat)]; }
  SkillState& tracker() const { return stateOf(content, self().kit, id); }
  /// Logs something that this effect caused.
  void emit(const Happening& what, Audience audience = Audience::Both) const {
    table.emit({what, audience, id});
  }
  void announce() const { emit(EffectFired{seat}); }
};

/// What a skill or powerup does. Hooks run while their effect is in force (see in_force.h): seat A's before
/// seat B's, and for each seat passives in the order of the data, then actives, then powerups in the order of
/// use.
struct Hooks {
  Role role = Role::None;
  /// A player's skill takes effect when declared, rather than at the reveal. A powerup does not go on
  /// running.
  bool instant = false;
  /// An NPC's skill declares itself at the moment that it can counter something.
  bool npcReflex = false;
  /// It works only through the throws, so it is no use in a round that something else decides.
  bool needsThrows = false;
  /// It can tell its holder the opponent's strategy.
  bool readsStrategy = false;

  // Questions.
  Verdict (*refusal)(const Query&) = nullptr;
  /// Why a use that the rules allow is sure to do nothing. It goes only by what its holder can see.
  Verdict (*futility)(const Query&) = nullptr;
  /// Whether using it now would do any good, for a holder who has no judgement: an NPC, or a thief.
  bool (*isWorthwhile)(const Query&) = nullptr;
  Verdict (*forbids)(const Query&, const Effect& opposing) = nullptr;
  /// Replaces the `chance` in its data.
  Chance (*baseChance)(const Query&) = nullptr;
  /// Narrows what the skill `boosts`.
  bool (*canBoost)(const Effect&) = nullptr;
  /// Asked about whatever the skill `boosts`.
  void (*shapesOdds)(const Query&, EffectId other, Odds& odds) = nullptr;
  /// A powerup that runs out after this many throws.
  std::optional<int> (*lifespan)(const Query&) = nullptr;

  // Moments, in the order in which they come.
  void (*matchBegins)(const Context&) = nullptr;
  void (*roundBegins)(const Context&) = nullptr;
  /// A powerup is used, or a declared skill has got past its counters.
  void (*takesEffect)(const Context&) = nullptr;
  /// The opponent's strategy may have changed in the middle of a round.
  void (*rivalRethinks)(const Context&) = nullptr;
  /// Gut Check opens, or the pick that it looks at is redrawn.
  void (*hints)(const Context&) = nullptr;
  /// The holder has answered the prompt of `Role::CallsCoin`.
  void (*coinCalled)(const Context&, bool heads) = nullptr;
  /// It has blocked the opponent's effect.
  void (*blocked)(const Context&, EffectId victim) = nullptr;
  /// The holder's own gamble, tie break or rescue has been decided.
  void (*attempted)(const Context&, EffectId attempt, bool worked) = nullptr;
  /// The round has been scored, and its outcome is the holder's `lastOutcome`.
  void (*scored)(const Context&) = nullptr;

  /// Whether it has any of the moments that `runHooks` runs.
  bool hasMoments() const {
    return matchBegins != nullptr || roundBegins != nullptr || rivalRethinks != nullptr || hints != nullptr ||
           attempted != nullptr || scored != nullptr;
  }
};

}  // namespace srps
