#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "classic/content/achievement.h"
#include "classic/content/effect.h"
#include "classic/content/effect_index.h"
#include "classic/content/goal.h"
#include "classic/content/leading_roles.h"
#include "classic/content/side_game_rules.h"
#include "core/chance.h"
#include "core/lists.h"

namespace srps {

/// Each is a set of changes to the tuning, in data/classic/difficulties.json.
enum class Difficulty : std::uint8_t { Easy, Normal, Hard };
constexpr auto namesOf(Difficulty) { return names("easy", "normal", "hard"); }

struct MatchRules {
  int winsNeeded = 0;
  int winsNeededInFinal = 0;
  int tiesBeforeRandom = 0;  ///< straight ties after which strategies give way to random throws
};

struct StrategyRules {
  int tiltDeficit = 0;
  Chance historianPerThrow;
  Chance historianCap;
  Chance blankChance;  ///< that one whose evidence has been hidden falls back on Rock
};

struct ItemRules {
  int slots = 0;
  std::vector<Tier> loadout;
  std::vector<int> dropPercents;  ///< for the first decided round, the second and so on; the last repeats
  Chance upgradeChance;
};

struct NpcRules {
  std::vector<int> budgets;  ///< skill points before season 1, by level
  int stipendPerLevel = 0;
  Chance answerPerLevel;
  Chance heedHintPerLevel;
  Chance itemChance;  ///< under the "chance" policy
  int waryLevel = 0;  ///< from which an NPC stops gambling against a counter that it has seen
  int throwsAtSeasonStart = 0;
  int throwsPerMatch = 0;
  int oracles = 0;          ///< how many of the best-rated give up their playbooks for the oracle
  int oracleHeadStart = 0;  ///< added to their starting Elo
};

struct EloRules {
  int playerStart = 0;
  int playerK = 0;
  int npcK = 0;
  int bonusCeiling = 0;  ///< no finalist's bonus takes a rating above it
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
  Message message;
};

struct GlossaryEntry {
  Message name;
  Message text;
  std::string topic{};  ///< of a strategy: what names it in the ids of controls
};

struct GuidePage {
  std::string topic;
  Message name;
  std::vector<std::string> paragraphs;  ///< may hold the rules' placeholders
};

struct IntroPage {
  std::string picture;
  Message text;
};

enum class Expression : std::uint8_t {
  Default,
  Angry,
  Determined,
  Facepalm,
  Fistpump,
  Sad,
  Whisper,
  Worried,
  JazzHands
};
constexpr auto namesOf(Expression) {
  return names("default", "angry", "determined", "facepalm", "fistpump", "sad", "whisper", "worried",
               "jazzhands");
}

/// Of the opening story. A newcomer who has sparred was not alone, and meets Jessie before they have a
/// career.
enum class StoryPart : std::uint8_t { Alone, Meeting };
constexpr auto namesOf(StoryPart) { return names("alone", "meeting"); }

struct DialogueBox {
  std::optional<Expression> expression;  ///< empty for narration
  std::string text;                      ///< may hold placeholders
  std::vector<std::string> pointsAt{};   ///< how the ids of the controls that it speaks of begin
  std::optional<StoryPart> part{};
};

/// Something that Jessie says. career/coach.cpp decides when.
struct CoachBeat {
  std::string id;
  std::vector<DialogueBox> boxes;
  bool dismissesItself = false;
  int venue = 0;  ///< the tier whose venue it is set in; 0 to play over whatever is on screen
};

/// Every number and line of the game. It is loaded once, never changes, and is passed to whatever needs it.
struct Content {
  static constexpr int maxSkills = 64;
  static constexpr int maxEffects = 255;

  int startingPoints = 0;
  std::vector<int> skillCosts;  ///< by level
  int leafSurcharge = 0;        ///< what each top-level skill of the player's adds to the price of the next
  Chance readConfidenceCap;
  ItemRules items;
  NpcRules npcs;
  ChampionRules championRules;
  NemesisRules nemesis;
  MatchRules match;
  StrategyRules strategies;
  EloRules elo;
  HallOfFameRules hallOfFame;
  std::vector<TournamentRules> tournaments;
  std::vector<Milestone> milestones;
  std::vector<std::string> portraits;
  std::vector<std::string> rivalPortraits;  ///< which the player cannot choose
  std::vector<Rival> roster;
  std::vector<Champion> champions;
  Per<Tree, std::vector<EffectId>> counterPlans;  ///< what a champion buys against each tree
  std::vector<NemesisLines> nemesisLines;
  std::vector<Goal> goals;
  std::vector<IntroPage> intro;
  std::vector<CoachBeat> beats;
  std::vector<Effect> effects;
  int skillCount = 0;
  EffectIndex index;
  std::vector<Strategy> strategiesInPlay;  ///< those that some rival has
  Per<Tree, GlossaryEntry> treeGlossary;
  Per<Strategy, GlossaryEntry> strategyGlossary;
  Per<Difficulty, GlossaryEntry> difficultyGlossary;
  Per<Strategy, Message> strategyAnswers;
  std::vector<GuidePage> guide;
  std::vector<Achievement> achievements;
  Per<Taunt, Message> taunts;
  ChallengeRules challenge;
  SparringRules sparring;
  ExhibitionSetup exhibition;  ///< what a newcomer is offered

  const Effect& operator[](EffectId id) const { return effects[indexOf(id)]; }
  std::optional<EffectId> findEffect(std::string_view id) const {
    const auto found = std::ranges::find(effects, id, &Effect::id);
    if (found == effects.end()) return std::nullopt;
    return static_cast<EffectId>(found - effects.begin());
  }

  int seasons() const { return sizeOf(hallOfFame.seasonWeights); }
  int topTier() const { return sizeOf(tournaments); }
  /// Tiers count from 1.
  const TournamentRules& tournament(int tier) const { return tournaments[tier - 1]; }
};

}  // namespace srps
