#pragma once

#include "circuit/run/run.h"

// What a player has found, over all their runs.
namespace srps::circuit {

class Lore {
 public:
  static constexpr int mostKeys = 2000;

  /// A key is a list and an id: ring, pair, fusion, relic, pack, foe, crew, event, world, cleared or feat.
  bool has(std::string_view key) const { return contains(keys, key); }
  bool has(std::string_view list, std::string_view id) const;
  /// Whether the feat that earns something, if any does, has been done.
  bool hasEarned(const Content& content, std::optional<int> feat) const;
  bool knowsEsoterics(const Content& content) const;

  void add(std::string_view key);
  /// Whatever the run shows, and any feat that it has done.
  void learnFrom(Sight sight);

  std::vector<std::string> keys;  ///< in the order in which they were found

  bool operator==(const Lore&) const = default;
};

/// A run that has ended.
struct PastRun {
  std::uint64_t id = 0;
  std::string code;  ///< empty under a rule pack
  std::optional<int> day;
  int school = 0;
  int heat = 0;
  bool isWon = false;
  int world = 0;
  std::string foe;   ///< the id of the last that was met
  std::string lead;  ///< the key of what dealt most, if anything dealt any
  int bouts = 0;

  bool operator==(const PastRun&) const = default;
};
PastRun recordOf(const Run& run);
/// The one that beat an ended run, or the last that it beat.
const Foe& lastFoeOf(Sight sight);

}  // namespace srps::circuit
