#pragma once

#include "circuit/content/requirement.h"
#include "core/chance.h"
#include "text/message.h"

namespace srps::circuit {

struct RoundTuning {
  int windedPercent = 0;
  int critPercent = 0;
  int speedToCritPercent = 0;  ///< the share of a red ring's speed that is added to its crits
  int mostDodge = 0;
  int weakness = 0;      ///< to the opposite of a foe's element
  int worldPercent = 0;  ///< for the element that a world favours, and against its opposite
  int fatigueFrom = 0;   ///< a round
  int fatiguePercent = 0;
  int paidWins = 0;     ///< in one bout
  int mirrorEvery = 1;  ///< rounds, starting with the first
  int mostRevival = 0;
  int crewShare = 0;  ///< the percentage of what the player takes that a member who is called takes too
  Chance followsTemper;
  Chance bossLeans;  ///< how often it answers the player's habits rather than mixing
  // What a guard is measured against.
  int ordinaryBlow = 0;
  int ordinaryHits = 0;
};

/// What changes with each world that a run has crossed.
struct Depth {
  int foeLife = 0;      ///< a percentage, at the first stop
  int lifePerStop = 0;  ///< is added to it
  int foeLevel = 1;
  int foePower = 0;
  Per<Rank, int> crews;  ///< their size, by the rank of their leader
  int offerLevel = 1;
  std::vector<Gem> instead;        ///< of a ring from a draft
  std::vector<Requirement> gates;  ///< of which each rich portal out of it has one
};

/// One of the steps by which a player's runs open.
struct Step {
  Message text;       ///< that announces it
  Features features;  ///< with those of the steps before
  int worlds = 1;
  int foeLife = 100;       ///< a percentage
  int foePower = 100;      ///< a percentage of each depth's
  bool needsAWin = false;  ///< across every world
  int dealtBouts = 0;      ///< at the start, in which the player's signs are chosen for them
};

struct Drop {
  std::vector<Gem> oneOf;
  Chance redGem;
};

struct ForgeTuning {
  int rings = 0;
  std::array<int, topLevel> ringPrices{};  ///< by level, in white gems
  std::vector<Gem> gems;
  int markUp = 0;  ///< on a gem's worth
  int rerollPrice = 0;
  int fusePrice = 0;
  int gemsToMerge = 0;
};

struct MasteryTuning {
  int firstBar = 1;   ///< the wins that fill it
  int barGrowth = 0;  ///< with each level
  int advantage = 0;  ///< in a level check
  int advantagePerMiss = 0;
};

/// What a heat adds. Percentages are added to 100, and the rest to their own numbers.
struct Hardship {
  Message text;
  int foeLife = 0;
  int leaderLife = 0;  ///< of Elites and bosses
  int foePower = 0;
  int life = 0;
  int healing = 0;  ///< at rests and portals
  int hazardChance = 0;
  int followsTemper = 0;
};

struct Tuning {
  static constexpr int mostInCrew = 3;
  static constexpr int mostInWave = 5;
  static constexpr int mostRows = 8;

  RoundTuning round;
  std::array<int, topLevel> levels{};       ///< percentages
  std::array<int, topLevel> radarLevels{};  ///< the points at which an axis reaches each
  int life = 1;
  int shields = 0;  ///< the player's of each colour, without rings
  int pouch = 0;
  int draft = 0;
  int withheldPercent = 0;  ///< of the base pack, in a run with packs
  int restPercent = 0;      ///< of full life
  int portalPercent = 0;    ///< the same
  int richPercent = 0;      ///< more life for the foes of a rich world
  int waveLife = 0;         ///< a percentage, for each Minion of a wave
  Chance hazardChance;
  Purse worth;  ///< in white gems
  Per<Rank, Drop> drops;
  ForgeTuning forge;
  MasteryTuning mastery;
  std::vector<std::vector<StopKind>> map;  ///< for each row, the kinds that its stops are drawn from
  std::vector<Depth> depths;
  std::vector<Step> steps;
  std::vector<Hardship> heats;  ///< from heat 0, each with those before it
};

}  // namespace srps::circuit
