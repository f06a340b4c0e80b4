#pragma once

#include <cstdint>

#include "core/enums.h"

// The words that the Circuit's data and saves are written in.
namespace srps::circuit {

/// Each is both something that happens, which a rule can wait for, and something that a rule can do. The set
/// is frozen: docs/circuit-content.md says what each means.
enum class Primitive : std::uint8_t {
  Strike,
  Damage,
  Heal,
  Enter,
  Fall,
  Draw,
  Discard,
  Supply,
  Countdown,
  Fatigue,
  Graveyard,
};
constexpr auto namesOf(Primitive) {
  return names("strike", "damage", "heal", "enter", "fall", "draw", "discard", "supply", "countdown",
               "fatigue", "graveyard");
}

/// A number that the pipeline reads. Most are percentages.
enum class Trait : std::uint8_t {
  Power,       ///< raises whatever a ring does
  Speed,       ///< shortens a countdown, or gives a red ring crits
  Crit,        ///< the chance of one
  Pierce,      ///< the share of a hit that goes through shields
  Ether,       ///< any at all ignores resistance
  Spread,      ///< the share of a hit that those behind also take
  Leech,       ///< the share of the life taken that heals
  Armour,      ///< comes off each hit that is taken
  Dodge,       ///< the chance of taking no hit in a round
  Force,       ///< raises or lowers hits alone
  Stamina,     ///< is added to the share at which a winded hand strikes
  Unguarded,   ///< any at all stops the pulled-back hand from guarding
  Pinned,      ///< any at all holds the hand that was last kept to its sign
  Dash,        ///< any at all gives one dash a bout
  RedShield,   ///< its size
  BlueShield,  ///< its size
  Mending,     ///< raises or lowers healing
  Overflow,    ///< the share of healing with no room to work that hurts the foe instead
  Revive,      ///< the share of full life that a fall gives back, once a run
  Hush,        ///< any at all stops everything blue from firing, on both sides
  Clutch,      ///< any at all lets only fatigue take the last life
  Taunt,       ///< any at all, of a crew's skill, has them take the round's hits
  Tether,      ///< any at all, on both hands, gives each what the other's thumb grants
  Mirror,      ///< any at all has the hand wear the other's rings, one round in a few
};
constexpr auto namesOf(Trait) {
  return names("power", "speed", "crit", "pierce", "ether", "spread", "leech", "armour", "dodge", "force",
               "stamina", "unguarded", "pinned", "dash", "redShield", "blueShield", "mending", "overflow",
               "revive", "hush", "clutch", "taunt", "tether", "mirror");
}
using Traits = Per<Trait, int>;
constexpr Traits& operator+=(Traits& traits, const Traits& more) {
  for (std::size_t index = 0; index < countOf<Trait>; ++index) traits.values[index] += more.values[index];
  return traits;
}

/// In opposed pairs.
enum class Element : std::uint8_t { Fire, Water, Earth, Wind, Lightning, Ice, Light, Shadow, Plant, Metal };
constexpr auto namesOf(Element) {
  return names("fire", "water", "earth", "wind", "lightning", "ice", "light", "shadow", "plant", "metal");
}
constexpr Element oppositeOf(Element element) {
  return static_cast<Element>(static_cast<unsigned>(element) ^ 1U);
}

enum class Category : std::uint8_t { Elemental, Esoteric, Mechanical, Stat, Thumb };
constexpr auto namesOf(Category) { return names("elemental", "esoteric", "mechanical", "stat", "thumb"); }

/// Red is physical and never waits, blue is a spell, and green heals.
enum class RingColour : std::uint8_t { Red, Blue, Green };
constexpr auto namesOf(RingColour) { return names("red", "blue", "green"); }

/// What horizontal, vertical and diagonal neighbours make.
enum class LinkKind : std::uint8_t { Blend, Sequence, Bleed };
constexpr auto namesOf(LinkKind) { return names("blend", "sequence", "bleed"); }

enum class Side : std::uint8_t { Left, Right };
constexpr auto namesOf(Side) { return names("left", "right"); }
constexpr Side other(Side side) { return side == Side::Left ? Side::Right : Side::Left; }

enum class Rank : std::uint8_t { Minion, Brute, Elite, Boss };
constexpr auto namesOf(Rank) { return names("minion", "brute", "elite", "boss"); }

/// Red gilds a ring. The others raise its level.
enum class Gem : std::uint8_t { White, Yellow, Green, Blue, Purple, Red };
constexpr auto namesOf(Gem) { return names("white", "yellow", "green", "blue", "purple", "red"); }
using Purse = Per<Gem, int>;

enum class Axis : std::uint8_t { Offence, Defence, Mobility, Utility, Spread, Sustain };
constexpr auto namesOf(Axis) {
  return names("offence", "defence", "mobility", "utility", "spread", "sustain");
}

/// The rules that a player's first runs go without.
enum class Feature : std::uint8_t {
  Sequences,
  Guards,
  Gems,
  Elements,
  Bleeds,
  Cadence,
  Forge,
  Portals,
  Events,
  Hazards,
  Thumbs,
  Crew,
  Packs,
  Relics,
  Paths,
  Stances,
  Fusion,
  Heats
};
constexpr auto namesOf(Feature) {
  return names("sequences", "guards", "gems", "elements", "bleeds", "cadence", "forge", "portals", "events",
               "hazards", "thumbs", "crew", "packs", "relics", "paths", "stances", "fusion", "heats");
}
using Features = Per<Feature, bool>;

/// The first four are in the order of the ranks that lead them.
enum class StopKind : std::uint8_t { Minions, Brute, Elite, Boss, Wave, Rest, Forge, Cache, Event, Crew };
constexpr auto namesOf(StopKind) {
  return names("minions", "brute", "elite", "boss", "wave", "rest", "forge", "cache", "event", "crew");
}
constexpr bool isABout(StopKind kind) { return kind <= StopKind::Wave; }

enum class Phase : std::uint8_t {
  Show,
  GutCheck,
  Reward,
  Relic,
  Opening,
  Mastery,
  Map,
  Rest,
  Forge,
  Event,
  Outcome,
  Recruit,
  Portal,
  Won,
  Lost
};
constexpr auto namesOf(Phase) {
  return names("show", "gut-check", "reward", "relic", "opening", "mastery", "map", "rest", "forge", "event",
               "outcome", "recruit", "portal", "won", "lost");
}

/// What a run keeps count of.
enum class Count : std::uint8_t {
  Healed,     ///< life, in bouts
  Guarded,    ///< damage that shields, armour, dodges and the crew kept off
  Inflicted,  ///< conditions
  Lost,       ///< life, in bouts
  Clashes,
  CloseCalls,  ///< bouts won on a quarter of full life or less
  Flawless,    ///< bouts won with no life lost
  Events,
  Checks,  ///< of events, that were passed
  Fusions,
  Calls,  ///< on the crew
  Combos,
  Hearts,  ///< throws of Heart Hands that won
  Revivals,
  RichWorlds,
};
constexpr auto namesOf(Count) {
  return names("healed", "guarded", "inflicted", "lost", "clashes", "closeCalls", "flawless", "events",
               "checks", "fusions", "calls", "combos", "hearts", "revivals", "richWorlds");
}

inline constexpr int topLevel = 5;
/// No amount goes past it, so that no sum or product of them overflows.
inline constexpr int mostAmount = 1'000'000;

}  // namespace srps::circuit
