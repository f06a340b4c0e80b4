#include "career/career.h"

#include "career/season.h"
#include "career/standings.h"
#include "match/match.h"
#include "npc/npc.h"

namespace srps {
namespace {

/// Lets the rival act, then reports the player's share of the log from event `firstNew` on.
void continueMatch(const Content& content, Career& career, std::size_t firstNew, CareerEvents& events) {
  const Table table = liveTable(content, career);
  playNpcTurns(table, rivalSeat);
  for (const MatchEvent& event : std::span(*table.log).subspan(firstNew)) {
    if (event.isVisibleTo(playerSeat)) events.emplace_back(event);
  }
  if (table.state.phase == MatchPhase::Over) finishMatch(content, career, events);
}

void proceed(const Content& content, Career& career, CareerEvents& events) {
  switch (career.progress.phase) {
    case CareerPhase::PreSeason: beginSeason(content, career); break;
    case CareerPhase::Bracket:
      beginMatch(content, career);
      continueMatch(content, career, 0, events);
      break;
    case CareerPhase::MatchResult: leaveMatchResult(career); break;
    case CareerPhase::TournamentSummary: leaveTournament(content, career, events); break;
    case CareerPhase::SeasonSummary: career.progress.phase = CareerPhase::Standings; break;
    case CareerPhase::Standings: leaveStandings(content, career, events); break;
    case CareerPhase::Match:
    case CareerPhase::Finished: break;
  }
}

}  // namespace

Career newCareer(const Content& content, Identity identity, std::uint64_t seed) {
  Career career;
  career.identity = std::move(identity);
  career.world.stream = RandomStream(seed).split();
  for (const Rival& rival : content.roster) career.world.rivals.push_back({.elo = rival.startingElo});
  career.progress.standing.elo = content.elo.playerStart;
  career.progress.rank = rankOf(career, playerId, &Standing::elo);
  career.progress.points = content.startingPoints;
  career.stats.peakElo = content.elo.playerStart;
  return career;
}

Verdict judge(const Career& career, const CareerAction& action) {
  const CareerPhase phase = career.progress.phase;
  if (phase == CareerPhase::Finished) return Refusal{"This career is over."};
  if (const auto* move = std::get_if<MatchAction>(&action)) {
    if (phase != CareerPhase::Match) return Refusal{"No match is being played."};
    return judge(career.tournament->match->state, playerSeat, *move);
  }
  if (phase == CareerPhase::Match) return Refusal{"Finish the match first."};
  return {};
}

std::vector<CareerAction> legalActions(const Career& career) {
  if (career.progress.phase == CareerPhase::Finished) return {};
  if (career.progress.phase != CareerPhase::Match) return {Proceed{}};
  const std::vector<MatchAction> moves = legalActions(career.tournament->match->state, playerSeat);
  return {moves.begin(), moves.end()};
}

Verdict apply(const Content& content, Career& career, const CareerAction& action, CareerEvents& events) {
  if (const Verdict refused = judge(career, action)) return refused;
  if (const auto* move = std::get_if<MatchAction>(&action)) {
    const Table table = liveTable(content, career);
    const std::size_t firstNew = table.log->size();
    apply(table, playerSeat, *move);
    continueMatch(content, career, firstNew, events);
  } else {
    proceed(content, career, events);
  }
  if (career.progress.phase != CareerPhase::Match)
    career.progress.rank = rankOf(career, playerId, &Standing::elo);
  return {};
}

}  // namespace srps
