#pragma once

#include <span>

#include "classic/career/state.h"

// The one living world: every tournament is played once, whether or not the player is in it.
namespace srps {

/// The rivals as they are before season 1, with their first builds.
World newWorld(const Content& content, std::uint64_t seed);

/// Deals every rival's loadout, and starts their tally of throws.
void openWorldSeason(const Content& content, World& world);
/// Draws the throws that the rival has made offstage. Only a match against the player can look at them.
void completeTally(const Content& content, World& world, CompetitorId id);
/// Pays every rival's stipend, and has them spend what they have. Returns the champions who bought a counter.
std::vector<Retooling> closeWorldSeason(const Content& content, World& world);

Bracket drawBracket(const Content& content, Career& career, int tier, std::span<const CompetitorId> invited);

/// The champion, then the runner-up.
std::array<CompetitorId, 2> finalistsOf(const Bracket& finished);

/// Moves both ratings. A champion who loses remembers the winner's trees.
void rateMatch(const Content& content, Career& career, CompetitorId winner, CompetitorId loser);

/// Plays the bracket's next round. If the player is in it, their match has been played and rated, and ended
/// `playerScore` with the player as seat A.
void playRound(const Content& content, Career& career, Bracket& bracket, const Score& playerScore = {});

/// Plays whatever rounds are left, in none of which the player is, then rewards the finalists.
void finishTournament(const Content& content, Career& career, int tier, Bracket& bracket);

/// Plays the first `tournaments` of a season without the player, and returns the last one's champion.
CompetitorId playStartOfSeason(const Content& content, Career& career, int tournaments);

/// Plays the tournaments above `tier`, whose finished bracket is given, without the player.
void playRestOfSeason(const Content& content, Career& career, int tier, Bracket finished);

}  // namespace srps
