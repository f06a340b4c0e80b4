#pragma once

#include "circuit/bout/foe.h"

// All that the player can see of a run.
namespace srps::circuit {

/// What arranging, melting and raising rings can change, and so what undoing gives back.
struct Holdings {
  Jewellery jewellery;
  Purse gems;
  int life = 0;
  int melted = 0;

  bool operator==(const Holdings&) const = default;
};

struct Stop {
  StopKind kind = StopKind::Minions;
  std::vector<int> foes{};  ///< from front to back
  std::vector<int> next{};  ///< in the row after

  bool operator==(const Stop&) const = default;
};
using Map = std::vector<std::vector<Stop>>;

struct Portal {
  int world = 0;
  std::optional<int> gate{};  ///< of this depth's. A portal that has one leads to a rich world.

  bool operator==(const Portal&) const = default;
};

/// A draft, or the forge's stock.
struct Offer {
  static constexpr int mostRings = 4;

  std::vector<Ring> rings;
  std::vector<Gem> gems;  ///< for sale, or to take instead of a ring
  Purse loot;             ///< that the bout has just dropped

  bool operator==(const Offer&) const = default;
};

struct RunView {
  int school = 0;
  int step = 0;
  bool knowsEsoterics = false;
  Phase phase = Phase::Map;
  Holdings holdings;
  std::optional<Holdings> beforeEdit;

  std::vector<int> worlds;  ///< so far, the last being this one
  bool isRich = false;      ///< its foes are tougher and drop twice the gems, and its rings are finer
  Map map;
  std::vector<int> path;  ///< the stop that was chosen in each row so far
  std::vector<Portal> portals;

  BoutState bout;  ///< while there is one
  Tell tell;       ///< at Show
  Offer offer;

  std::vector<int> beaten;
  int bouts = 0;  ///< won
  int rounds = 0;
  int bestRound = 0;  ///< the most life taken from a crew in one

  int depth() const { return sizeOf(worlds) - 1; }
  /// The path must not be empty.
  const Stop& stop() const { return map[path.size() - 1][path.back()]; }
  /// Of the next row.
  std::vector<int> waysOn() const { return path.empty() ? std::vector{0} : stop().next; }
  bool isInBout() const { return phase == Phase::Show || phase == Phase::GutCheck; }
  bool isOver() const { return phase == Phase::Won || phase == Phase::Lost; }
  int graveyard() const { return sizeOf(beaten) + holdings.melted; }

  bool operator==(const RunView&) const = default;
};

const Features& featuresOf(const Content& content, const RunView& run);
Arena arenaOf(const Content& content, const RunView& run);
const Ability& relicOf(const Content& content, const RunView& run);
/// As it would be met in that row of this world.
Kit foeKitOf(const Content& content, const RunView& run, int foe, int row);
Sparring sparringOf(const Content& content, const RunView& run, const Hands& hands);

/// Of a fact of a run.
int valueOf(const Content& content, const RunView& run, const Clause& clause);
bool holds(const Content& content, const RunView& run, const Requirement& requirement);
/// What the portal asks for, if anything.
const Requirement* gateOf(const Content& content, const RunView& run, const Portal& portal);

}  // namespace srps::circuit
