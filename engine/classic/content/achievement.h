#pragma once

#include "classic/content/effect.h"

namespace srps {

/// The end of one of these is when an achievement is judged.
enum class Occasion : std::uint8_t { Match, Tournament, Season, Career };
constexpr auto namesOf(Occasion) { return names("match", "tournament", "season", "career"); }

/// What can be asked about an occasion. docs/adding-content.md defines each.
enum class Fact : std::uint8_t {
  // Counted from the events of its matches.
  RoundsWon,
  RoundsLost,
  Ties,
  Deficit,
  KindsThrown,
  SkillsUsed,
  ItemsUsed,
  LegendariesUsed,
  ItemsFound,
  Counters,
  TimesCountered,
  GamblesWon,
  GamblesLost,
  TiesBroken,
  Reads,
  FalseReads,
  EarlierLosses,
  EloGained,
  // Of the occasion itself.
  Won,
  Season,
  Tier,
  PlayersLeft,
  Titles,
  Rank,
  Difficulty,
};
constexpr auto namesOf(Fact) {
  return names("roundsWon", "roundsLost", "ties", "deficit", "kindsThrown", "skillsUsed", "itemsUsed",
               "legendariesUsed", "itemsFound", "counters", "timesCountered", "gamblesWon", "gamblesLost",
               "tiesBroken", "reads", "falseReads", "earlierLosses", "eloGained", "won", "season", "tier",
               "playersLeft", "titles", "rank", "difficulty");
}

struct Condition {
  Fact fact = Fact::Won;
  int least = 0;
  int most = 0;
};

struct Achievement {
  std::string id;
  Message name;
  Message text;
  bool hidden = false;  ///< until it is earned
  Occasion occasion = Occasion::Match;
  std::vector<Condition> conditions;
  std::optional<EffectId>
      with;  ///< a skill or item of the player's that was used, or worked, in one of its matches
};

}  // namespace srps
