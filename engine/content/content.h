#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "content/rival.h"
#include "core/chance.h"
#include "core/lists.h"

namespace srps {

struct MatchRules {
  int winsNeeded = 0;
  int winsNeededInFinal = 0;
  int tiesBeforeRandom = 0;  ///< straight ties after which strategies give way to random throws
};

struct StrategyRules {
  int tiltDeficit = 0;
  Chance historianPerThrow;
  Chance historianCap;
};

struct EloRules {
  int playerStart = 0;
  int playerK = 0;
  int npcK = 0;
};

struct HallOfFameRules {
  int places = 0;
  std::vector<int> seasonWeights;  ///< one for each season of a career
};

struct FinalistAward {
  int points = 0;
  int elo = 0;
};

struct TournamentRules {
  std::string name;  ///< "Local", which also names the Local Championship
  int fieldSize = 0;
  int placesByElo = 0;
  FinalistAward champion;
  FinalistAward runnerUp;
  int consolationPoints = 0;
};

enum class MilestoneKind : std::uint8_t { FirstRanking, RankReached, PersonalBest, WorldTitles };
constexpr auto namesOf(MilestoneKind) {
  return names("first_ranking", "rank_reached", "personal_best", "world_titles");
}

struct Milestone {
  std::string id;
  MilestoneKind kind = MilestoneKind::FirstRanking;
  int value = 0;  ///< the rank or the number of titles
  std::string message;
};

struct IntroPage {
  std::string picture;
  std::string text;
};

/// Every number and line of the game. It is loaded once, never changes, and is passed to whatever needs it.
struct Content {
  int startingPoints = 0;
  MatchRules match;
  StrategyRules strategies;
  EloRules elo;
  HallOfFameRules hallOfFame;
  std::vector<TournamentRules> tournaments;
  std::vector<Milestone> milestones;
  std::vector<std::string> portraits;
  std::vector<Rival> roster;
  std::vector<IntroPage> intro;

  int seasons() const { return sizeOf(hallOfFame.seasonWeights); }
  int topTier() const { return sizeOf(tournaments); }
  /// Tiers count from 1.
  const TournamentRules& tournament(int tier) const { return tournaments[tier - 1]; }
};

}  // namespace srps
