#pragma once

#include "classic/career/events.h"
#include "classic/match/table.h"

// The steps of a season, in the order that they come. Only career.cpp calls them.
namespace srps {

/// Pays its points. On to the skill tree if there is anything to buy, else the season.
void takeBye(const Content& content, Career& career, int tournaments);
void beginSeason(const Content& content, Career& career);
void beginMatch(const Content& content, Career& career);
/// Records the match that has just ended, plays the rest of its round, and ends the tournament if it is over.
void finishMatch(const Content& content, Career& career, CareerEvents& events);
void leaveMatchResult(Career& career);
/// On to the skill tree if there is anything to buy, else the next tournament; or the end of the season.
void leaveTournament(const Content& content, Career& career, CareerEvents& events);
/// The first after any bye, or the one above the last.
void enterNextTournament(const Content& content, Career& career);
/// On to the next season, or the end of the career.
void leaveStandings(const Content& content, Career& career, CareerEvents& events);

/// The table of the player's live match.
Table liveTable(const Content& content, Career& career);

/// Who the player meets in the bracket's next round.
CompetitorId nextOpponent(const Bracket& bracket);

/// The player's throws over the finished matches of the career, oldest first.
std::vector<Exchange> throwHistoryOf(const Stats& stats);

bool advances(const Content& content, const TournamentResult& result);

}  // namespace srps
