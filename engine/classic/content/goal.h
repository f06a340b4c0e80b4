#pragma once

#include "classic/content/effect.h"

namespace srps {

/// What a goal counts, over one season.
enum class Feat : std::uint8_t {
  MatchesWon,
  Finals,  ///< this and the next count only tournaments at least as high as the player last reached
  Titles,
  Sweeps,
  Comebacks,
  WinsWithoutItems,
  WinsWithEveryThrow,
  WinsOverHigherRated,
  Revenges,
  ChampionsBeaten,
  NemesisBeaten,
  GamblesWon,
  TiesTurned,
  ItemsUsed,
};
constexpr auto namesOf(Feat) {
  return names("matches_won", "finals", "titles", "sweeps", "comebacks", "wins_without_items",
               "wins_with_every_throw", "wins_over_higher_rated", "revenges", "champions_beaten",
               "nemesis_beaten", "gambles_won", "ties_turned", "items_used");
}

/// Something that Jessie may ask of a season.
struct Goal {
  std::string id;
  Message text;  ///< with {count}, and {tournament} for the highest that the player last reached
  Feat feat = Feat::MatchesWon;
  int count = 1;
  int fromTier = 1;  ///< it suits a player whose last season reached a tournament between these two
  int toTier = 1;
  Tier reward = Tier::Advanced;
};

}  // namespace srps
