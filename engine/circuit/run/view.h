#pragma once

#include "circuit/bout/foe.h"
#include "circuit/run/flux.h"
#include "circuit/run/ledger.h"

// All that the player can see of a run.
namespace srps::circuit {

/// What a run is played under. With a seed, it decides the run wholly.
struct Terms {
  int school = 0;
  int step = 0;
  int heat = 0;
  bool knowsEsoterics = false;  ///< from the start
  int gifts = 0;                ///< a bit for each feat whose stance or ring the run has

  bool has(std::optional<int> earnedBy) const {
    return !earnedBy || (static_cast<unsigned>(gifts) >> static_cast<unsigned>(*earnedBy) & 1U) != 0;
  }
  bool operator==(const Terms&) const = default;
};
inline constexpr int allGifts = (1U << unsigned{Feat::mostWithGifts}) - 1;

/// What the changes that are free between bouts can change, and so what undoing gives back.
struct Holdings {
  Jewellery jewellery;
  Stances stances = firstStances;
  Purse gems;
  int life = 0;
  int melted = 0;
  int points = 0;
  std::vector<int> studied;

  int stepsAlong(int path) const {
    return countIf(studied, [&](int step) { return step / Path::length == path; });
  }
  bool operator==(const Holdings&) const = default;
};

struct Stop {
  StopKind kind = StopKind::Minions;
  std::vector<int> foes{};  ///< from front to back
  std::vector<int> next{};  ///< in the row after
  bool hasHazard = false;

  bool operator==(const Stop&) const = default;
};
using Map = std::vector<std::vector<Stop>>;

struct Portal {
  int world = 0;
  std::optional<int> gate{};  ///< of this depth's. A portal that has one leads to a rich world.

  bool operator==(const Portal&) const = default;
};

struct Member : Ally {
  int mate = 0;

  bool operator==(const Member&) const = default;
};

/// Of one sign.
struct Mastery {
  int wins = 0;  ///< in its bar
  int level = 0;
  int misses = 0;  ///< of the level check, since it last passed

  bool operator==(const Mastery&) const = default;
};

/// A pack that has just opened, and why, if not by its own condition.
struct Opening {
  int pack = 0;
  std::optional<int> bridge{};  ///< a ring
  bool isAGift = false;

  bool operator==(const Opening&) const = default;
};

/// What the stop has in store.
struct Offer {
  static constexpr int mostRings = 4;

  std::vector<Ring> rings;
  std::vector<Gem> gems;  ///< for sale
  Purse loot;             ///< that the bout has just dropped
  std::vector<int> relics;
  std::vector<int> mates;
  std::optional<Opening> opening;
  bool hasOpenedAPack = false;   ///< so that any other that is due waits for the next stop
  int option = 0;                ///< of the event, once it is taken
  std::vector<Ring> changed;     ///< by the event, as they now are
  Throw sign = Throw::Rock;      ///< whose level is being checked
  std::optional<FluxRoll> roll;  ///< of either

  bool operator==(const Offer&) const = default;
};

struct RunView {
  Terms terms;
  std::optional<int> day;  ///< whose daily run it is
  Phase phase = Phase::Map;
  Holdings holdings;
  std::optional<Holdings> beforeEdit;
  std::vector<int> relics;
  std::vector<Member> crew;
  std::vector<int> packs;     ///< that are open
  std::vector<int> withheld;  ///< the rings that this run's base pack lacks
  Per<Throw, Mastery> mastery;

  std::vector<int> worlds;  ///< so far, the last being this one
  bool isRich = false;      ///< its foes are tougher and drop twice the gems, and its rings are finer
  Map map;
  std::vector<int> path;  ///< the stop that was chosen in each row so far
  std::vector<Portal> portals;

  BoutState bout;  ///< while there is one
  Tell tell;       ///< at Show
  Offer offer;

  std::vector<int> encounters;  ///< so far
  std::vector<int> beaten;
  int bouts = 0;  ///< won
  int rounds = 0;
  int lifeBefore = 0;   ///< the latest bout
  int lostToFront = 0;  ///< the foe of the stop that was at the front when the run was lost
  Ledger ledger;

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

/// A run as the player sees it, with the content that its numbers refer to. It refers to both.
struct Sight {
  const Content& content;
  const RunView& run;

  // view.cpp
  const Features& features() const { return content.tuning.steps[run.terms.step].features; }
  Rules rules() const { return {&content, features()}; }
  const Hardship& hardship() const { return content.tuning.heats[run.terms.heat]; }
  const Depth& depth() const { return content.tuning.depths[run.depth()]; }
  const World& world() const { return content.worlds[run.worlds.back()]; }
  /// The latest.
  const Encounter& encounter() const { return content.encounters[run.encounters.back()]; }
  int fullLife() const { return content.tuning.life + hardship().life; }
  /// What that share of full life comes to, at a rest or a portal.
  int healingOf(int percent) const { return fullLife() * percent * (100 + hardship().healing) / 10'000; }
  /// What can be taken instead of a ring from a draft.
  Purse gemsInstead() const;
  bool knowsEsoterics() const;
  bool knows(const Stance& stance) const;

  Arena arena() const;
  /// The relics and the steps of paths.
  std::vector<const Perk*> perks() const;
  /// At the strength that this run gives it, if it works at all.
  void equip(Outfit& outfit, const Perk& perk) const;
  Outfit outfit() const;
  /// As it would be met at that stop, in that row of this world.
  Kit foeKit(int foe, const Stop& stop, int row) const;
  /// Of the stop that the run is at.
  Lineup lineup() const;
  Sparring sparring(const Hands& hands) const;
  /// What the portal asks for, if anything.
  const Requirement* gateOf(const Portal& portal) const;

  /// The wins that fill it.
  int barOf(Throw sign) const;
  FluxCheck levelCheckOf(Throw sign) const;
  FluxCheck checkOf(const Trial& trial) const;

  // facts.cpp
  int levelOf(Axis axis) const;
  /// The named pairs that its stances make, each once.
  std::vector<const Pair*> namedPairs() const;
  /// Of a fact of a run.
  int valueOf(const Clause& clause) const;
  bool holds(const Requirement& requirement) const;
};

}  // namespace srps::circuit
