#pragma once

#include "circuit/content/ability.h"
#include "circuit/content/knuckles.h"
#include "core/throw.h"

// The records of rings, and of the ways to hold them.
namespace srps::circuit {

struct RingKind : Ability {
  std::string art;  ///< the id of the ring whose pictures it has
  Category category = Category::Elemental;
  RingColour colour = RingColour::Red;
  std::optional<Element> element;
  int countdown = 0;  ///< the rounds from firing until it is ready again
  Grant lends;        ///< in a bleed
  Per<Axis, int> radar;
  std::optional<Feature> needs;
  std::vector<int> packs;       ///< none for the base pack, and two for a bridge
  std::optional<int> earnedBy;  ///< the feat of a quest ring

  bool isOfUse(const Features& features) const { return !needs || features[*needs]; }
  bool isForThumb() const { return category == Category::Thumb; }
  /// Until the Spirit World has been reached.
  bool isConcealed() const { return category == Category::Esoteric && packs.empty(); }
  bool hasTag(std::string_view tag) const {
    return tag.empty() || tag == id || tag == nameOf(category) || tag == nameOf(colour);
  }
};

/// One of the two rings of a pair: a certain one, any of a category, or any at all.
struct PairMember {
  std::optional<int> ring;
  std::optional<Category> category;
};

struct Pair : Ability {
  LinkKind kind = LinkKind::Blend;
  std::array<PairMember, 2> members;  ///< of a sequence, the lower first
  RingColour colour = RingColour::Blue;

  bool isNamed() const { return members[0].ring && members[1].ring; }
};

/// What two certain records make together, in either order: the grants of a fused ring, or a combined skill.
struct Union : Ability {
  std::array<int, 2> of{};

  bool joins(int one, int another) const {
    return of == std::array{one, another} || of == std::array{another, one};
  }
};

struct Stance {
  std::string id;
  Message name;
  Message text;
  Throw sign = Throw::Rock;
  std::string pose;  ///< of the hand's picture
  std::array<bool, knuckleCount> fires{};
  LinkKind link = LinkKind::Blend;
  int percent = 100;
  std::optional<int> earnedBy;  ///< a feat
};

/// Rings that drafts offer once a run has opened it.
struct Pack {
  std::string id;
  Message name;
  Message reason;
  Requirement opens;
  std::vector<int> shares;  ///< with the base pack. Its own rings name it.
};

/// The kind of ring on each knuckle, as far as the last that has one.
using Layout = Per<Side, std::vector<std::optional<int>>>;

}  // namespace srps::circuit
