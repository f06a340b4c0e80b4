#pragma once

#include "circuit/content/requirement.h"
#include "text/message.h"

// "On this event, if this holds, do these": the form of every ring, pair, condition, relic, hazard, path
// step, crew skill and boss's rule.
namespace srps::circuit {

/// What a deed heals, discards or supplies.
enum class Stuff : std::uint8_t { Life, RedShield, BlueShield, Shields, Afflictions, Gems, Charge };
constexpr auto namesOf(Stuff) {
  return names("life", "redShield", "blueShield", "shields", "afflictions", "gems", "charge");
}

enum class Target : std::uint8_t { Foe, Self, Crew };
constexpr auto namesOf(Target) { return names("foe", "self", "crew"); }

struct Deed {
  Primitive does = Primitive::Strike;
  Target to = Target::Foe;
  Stuff what = Stuff::Life;
  int condition = 0;  ///< that enters
  int amount = 0;
  int dice = 0;  ///< whose sum is added to the amount
  int sides = 6;
  std::optional<Fact> of;  ///< the amount is a percentage of it
  bool isFlat = false;     ///< no level, power or stance changes it
  std::string slot;        ///< that its amount fills in the ability's text

  /// Power and stance have had their say in such an amount once already.
  bool isAnEcho() const { return of == Fact::Dealt || of == Fact::Taken || of == Fact::Charge; }
};

/// What a ring's hand must be doing for a rule to work.
enum class Role : std::uint8_t { Kept, PulledBack, Either };
constexpr auto namesOf(Role) { return names("kept", "pulled-back", "either"); }

struct Rule {
  Primitive on = Primitive::Strike;
  Role hand = Role::Kept;
  Requirement when;
  std::vector<Deed> deeds;
  bool picksOne = false;  ///< of its deeds, at random

  bool worksOn(Primitive event, Role role) const {
    return on == event && (hand == role || hand == Role::Either);
  }
};

enum class Reach : std::uint8_t {
  Self,
  Neighbours,  ///< of all three kinds
  Hand,        ///< while the ring is among those that its stance fires
  Wearer,      ///< always
};
constexpr auto namesOf(Reach) { return names("self", "neighbours", "hand", "wearer"); }

struct Grant {
  Trait trait = Trait::Power;
  int amount = 0;
  Reach to = Reach::Self;
  bool isFlat = false;  ///< no level changes it
};

struct Ability {
  static constexpr std::size_t maxRules = 8;

  std::string id;
  std::string key;  ///< "ring/fire": it tells the ability from every other, in any list
  Message name;
  Message text;  ///< see `describe`
  std::vector<Grant> grants;
  std::vector<Rule> rules;
  Per<Primitive, bool> awaits;  ///< whether any of its rules is on that event
};

/// A relic or a step of a path, whose strength the run decides before each bout.
struct Perk : Ability {
  Requirement when;
  std::optional<Clause> per;  ///< a fact that multiplies it
};

/// What a grant comes to at a level's percentage.
constexpr int amountOf(const Grant& grant, int percent) {
  const int half = grant.amount < 0 ? -50 : 50;
  return grant.isFlat ? grant.amount : (grant.amount * percent + half) / 100;
}

/// Its text, with its own numbers at a level's percentage.
Message describe(const Ability& ability, int percent = 100);

}  // namespace srps::circuit
