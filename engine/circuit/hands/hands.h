#pragma once

#include "circuit/content/content.h"
#include "text/refusal.h"

// Where rings can be, and how they get from one place to another.
namespace srps::circuit {

struct Ring {
  int kind = 0;
  int level = 1;
  std::optional<int> gild{};
  std::optional<int> second{};  ///< the other kind that a fused ring counts as

  bool is(int other) const { return kind == other || second == other; }
  /// Its one kind, or its two.
  template <class Visit>
  void forEachKind(const Visit& visit) const {
    visit(kind);
    if (second) visit(*second);
  }

  bool operator==(const Ring&) const = default;
};

using Hand = std::array<std::optional<Ring>, knuckleCount>;
using Hands = Per<Side, Hand>;

/// The stance that each hand takes for each sign.
using Stances = Per<Side, Per<Throw, int>>;
inline constexpr Stances firstStances{{{{{0, 1, 2}}, {{0, 1, 2}}}}};

/// A knuckle of a hand, or with no hand a place in the pouch.
struct Place {
  std::optional<Side> side;
  int index = 0;

  bool operator==(const Place&) const = default;
};

/// All the rings that a player has.
struct Jewellery {
  Hands hands;
  std::vector<Ring> pouch;

  /// Null if it is empty, or is no place at all.
  const Ring* at(Place place) const;
  Ring* at(Place place);
  /// Those that have a ring: the left hand's, the right's, and then the pouch's.
  std::vector<Place> places() const;

  bool operator==(const Jewellery&) const = default;
};

/// Less any ring that would be of no use without a feature.
Hands handsOf(const Content& content, const Layout& layout, int level, const Features& features);

/// Whether thumb rings are on the thumb alone, and no row has started before the one below is full.
bool isWellWorn(const Content& content, const Hand& hand);

/// The name and trait of its own that a fused ring has. It may be null.
const Union* fusionOf(const Content& content, const Ring& ring);
/// At the mean of their levels, rounded up.
Ring fused(const Ring& one, const Ring& another);
/// Leaves the fused ring where `kept` was, unless taking the other away makes it slide.
void fuse(Jewellery& jewellery, Place kept, Place taken);

/// Takes a ring away. Those above it slide down, and the highest ring fills any gap that is still left.
Ring takeFrom(Jewellery& jewellery, Place place);

/// Swaps with any ring that is at `to`. Otherwise it drops to the lowest empty knuckle of that finger, or to
/// the end of the pouch. `to` is told where it came to rest. A refused move changes nothing.
Verdict moveRing(const Content& content, Jewellery& jewellery, Place from, Place& to);

}  // namespace srps::circuit
