#pragma once

#include "circuit/content/ability.h"
#include "circuit/content/knuckles.h"
#include "circuit/content/tuning.h"
#include "core/lists.h"
#include "core/throw.h"

// The records of data/circuit/. One refers to another by its place in its list.
namespace srps::circuit {

struct RingKind : Ability {
  Category category = Category::Elemental;
  RingColour colour = RingColour::Red;
  std::optional<Element> element;
  int countdown = 0;  ///< the rounds from firing until it is ready again
  Grant lends;        ///< in a bleed
  Per<Axis, int> radar;
  std::optional<Feature> needs;

  bool isOfUse(const Features& features) const { return !needs || features[*needs]; }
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
};

/// Its grants and deeds are multiplied by the amount that a fighter has of it.
struct Condition : Ability {
  static constexpr std::size_t maxKinds = 16;

  int rounds = 0;  ///< that it lasts, with the one in which it enters; 0 for the whole bout
  bool endsOnStriking = false;
  int most = 1;
  bool isBoon = false;  ///< and so is not washed off
};

struct Stance {
  Message name;
  Message text;
  std::array<bool, knuckleCount> fires{};
  LinkKind link = LinkKind::Blend;
  int percent = 100;
};

enum class Leaning : std::uint8_t { Hardest, Safest, Left, Copy, Avenge, Equilibrium };
constexpr auto namesOf(Leaning) {
  return names("hardest", "safest", "left", "copy", "avenge", "equilibrium");
}

struct Temper {
  std::string id;
  Message name;
  Message text;
  Leaning keeps = Leaning::Hardest;
};

/// The kind of ring on each knuckle, as far as the last that has one.
using Layout = Per<Side, std::vector<std::optional<int>>>;

struct Foe {
  std::string id;
  Message name;
  Message greeting;
  Rank rank = Rank::Minion;
  int world = 0;
  Element element = Element::Fire;
  int resistance = 0;  ///< to its element, as a percentage
  int temper = 0;
  int life = 1;
  Layout rings;
  std::optional<Throw> alwaysShows;
  std::optional<Ability> rule;
  std::string tone;  ///< of its hands

  bool hasTag(std::string_view tag) const {
    return tag.empty() || tag == id || tag == nameOf(rank) || tag == nameOf(element);
  }
};

struct World {
  std::string id;
  Message name;
  Element element = Element::Fire;  ///< that it favours
  bool revealsEsoterics = false;    ///< no run starts in such a world
};

struct School {
  std::string id;
  Message name;
  Message text;
  Layout rings;
  int relic = 0;
};

/// A sentence of Jessie's, said the first time that it fits.
struct Lesson {
  std::string id;
  Message text;
  std::string mood;
  std::optional<Phase> at;  ///< empty for the hands, while they are being arranged
  std::optional<Feature> needs;
  Requirement when;
};

struct Content {
  std::vector<Condition> conditions;
  std::vector<RingKind> rings;
  std::vector<Pair> pairs;
  std::vector<Ability> gilds;
  std::vector<Ability> relics;
  std::vector<Temper> tempers;
  std::vector<World> worlds;
  std::vector<Foe> foes;
  std::vector<School> schools;
  std::vector<Lesson> lessons;
  Per<Throw, Stance> stances;
  Ability bareHand;
  Tuning tuning;

  /// For each two kinds of ring, the first of `pairs` that fits them. The loader fills it.
  Per<LinkKind, std::vector<int>> pairIndex;

  /// Of a blend or a sequence between rings that can touch.
  const Pair& pairOf(LinkKind kind, int lower, int upper) const {
    return pairs[pairIndex[kind][lower * rings.size() + upper]];
  }
  int percentAt(int level) const { return tuning.levels[level - 1]; }
};

/// The place of the record with that id.
template <class Record>
std::optional<int> indexOf(const std::vector<Record>& records, std::string_view id) {
  for (int index = 0; index < sizeOf(records); ++index) {
    if (records[index].id == id) return index;
  }
  return std::nullopt;
}

}  // namespace srps::circuit
