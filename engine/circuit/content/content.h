#pragma once

#include <functional>
#include <map>

#include "circuit/content/fighters.h"
#include "circuit/content/journey.h"
#include "circuit/content/tuning.h"
#include "core/lists.h"

// The records of data/circuit/. One refers to another by its place in its list.
namespace srps::circuit {

/// The text of each file of data/circuit/, by file name.
using DataFiles = std::map<std::string, std::string, std::less<>>;

struct Content {
  std::vector<Condition> conditions;
  std::vector<RingKind> rings;
  std::vector<Pair> pairs;
  std::vector<Union> fusions;
  std::vector<Ability> gilds;
  std::vector<Pack> packs;
  std::vector<Stance> stances;  ///< the first three are those that each sign starts with, in order
  Stance heart;
  Ability bareHand;

  std::vector<Temper> tempers;
  std::vector<Foe> foes;
  std::vector<Skill> skills;
  std::vector<Union> combos;
  std::vector<Mate> mates;
  std::vector<School> schools;

  std::vector<World> worlds;
  std::vector<Perk> relics;
  std::vector<Encounter> encounters;
  std::vector<Path> paths;
  std::vector<Perk> studies;  ///< the steps of each path in turn
  std::vector<Lesson> lessons;
  std::vector<Lesson> story;
  std::vector<Feat> feats;
  std::vector<Garb> wardrobe;
  Tuning tuning;
  DataFiles files;  ///< that it was read from, for a rule pack to build on

  /// For each two kinds of ring, the first of `pairs` that fits them. The loader fills it.
  Per<LinkKind, std::vector<int>> pairIndex;

  /// Of a blend or a sequence between rings that can touch.
  const Pair& pairOf(LinkKind kind, int lower, int upper) const {
    return pairs[pairIndex[kind][lower * rings.size() + upper]];
  }
  int percentAt(int level) const { return tuning.levels[level - 1]; }
  /// Null if no ability has that key.
  const Ability* abilityOf(std::string_view key) const;
};

/// The one that those two make. It may be null.
const Union* unionOf(const std::vector<Union>& unions, int one, int another);

/// The place of the record with that id.
template <class Record>
std::optional<int> indexOf(const std::vector<Record>& records, std::string_view id) {
  for (int index = 0; index < sizeOf(records); ++index) {
    if (records[index].id == id) return index;
  }
  return std::nullopt;
}

/// The numbers from 0 up to `count` for which `isWanted` holds.
std::vector<int> placesWhere(int count, const std::function<bool(int)>& isWanted);

}  // namespace srps::circuit
