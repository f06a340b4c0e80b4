#pragma once

#include "circuit/hands/hands.h"

// What a hand does in one stance. It is worked out once, since rings do not move during a bout.
namespace srps::circuit {

inline constexpr int noKnuckle = -1;

/// Something that fires: the hand itself, a ring with its copies, or a pair.
struct Firing {
  const Ability* ability = nullptr;
  int knuckle = noKnuckle;  ///< of a pair, the later of its two
  int partner = noKnuckle;  ///< of a pair, the earlier
  int level = 1;
  RingColour colour = RingColour::Red;
  std::optional<Element> element{};
  int countdown = 0;
  int links = 0;
  Traits traits{};  ///< with the hand's
};

/// Two neighbours that count.
struct Link {
  LinkKind kind = LinkKind::Blend;
  int lower = 0;
  int upper = 0;
  int level = 1;
  const Pair* pair = nullptr;  ///< null for a bleed
};

struct Plan {
  /// The hand, both halves of each ring, and a pair for each blend or sequence.
  static constexpr int maxFirings = 48;

  std::vector<Firing> firings;  ///< in the order in which they fire
  std::vector<Link> links;
  Traits traits;  ///< of the whole hand
  Per<Primitive, bool> awaits;
  int stancePercent = 100;

  void add(Firing firing);
};

/// Where some of a trait came from.
struct Contribution {
  int knuckle = noKnuckle;  ///< of the ring that has it, unless the whole hand does
  Trait trait = Trait::Power;
  int amount = 0;
  const Ability* from = nullptr;
};

/// The rules that are in force.
struct Rules {
  const Content* content = nullptr;
  Features features;
};

/// Adds to `contributions`, if it is given.
Plan planOf(const Rules& rules, const Hands& hands, Side side, const Stance& stance,
            std::vector<Contribution>* contributions = nullptr);
/// In each of that hand's three stances.
std::vector<Link> linksOf(const Rules& rules, const Hands& hands, Side side, const Stances& stances);
/// Of Heart Hands: each hand has the other's traits too, and the index fingers blend across the join.
Per<Side, Plan> joinedPlansOf(const Rules& rules, const Hands& hands);
/// Of a crew's skill, whose grants to its wearer are the plan's traits.
Plan planOf(const Content& content, const Ability& skill, int level);

/// What the rings give their wearer, whatever is thrown.
Traits wearersTraits(const Content& content, const Hands& hands);

}  // namespace srps::circuit
