#include "classic/career/season.h"

#include "classic/career/byes.h"
#include "classic/career/goals.h"
#include "classic/career/milestones.h"
#include "classic/career/nemesis.h"
#include "classic/career/standings.h"
#include "classic/career/world.h"
#include "classic/kit/build.h"
#include "classic/match/match.h"

namespace srps {
namespace {

void enterTournament(const Content& content, Career& career, int tier,
                     std::span<const CompetitorId> invited) {
  career.tournament = LiveTournament{tier, drawBracket(content, career, tier, invited), std::nullopt};
  career.progress.phase = CareerPhase::Bracket;
}

ThrowCounts playerThrowsThisTournament(const Career& career) {
  ThrowStats throws;
  for (const MatchRecord& match : career.stats.matches) {
    if (match.season == career.progress.season && match.tier == career.tournament->tier) {
      throws.add(roundsOf(match.events, playerSeat));
    }
  }
  return throws.thrown;
}

void takeBackKits(const Content& content, Career& career, CompetitorId opponent) {
  const LiveMatch& match = *career.tournament->match;
  RivalState& rival = career.world.rivals[rosterIndex(opponent)];
  career.progress.kit = match.state.seats[playerSeat].kit;
  rival.kit = match.state.seats[rivalSeat].kit;
  closeMatch(content, career.progress.kit);
  closeMatch(content, rival.kit);
  ThrowStats thrown;
  thrown.add(roundsOf(match.log, rivalSeat));
  rival.seasonThrows = rival.seasonThrows + thrown.thrown;
}

void recordMatch(Stats& stats, MatchRecord record) {
  const std::vector<RoundSummary> rounds = roundsOf(record.events, playerSeat);
  for (Tally* tally : {&stats.season, &stats.career}) {
    tally->throws.add(rounds);
    ++(record.won ? tally->matchesWon : tally->matchesLost);
  }
  stats.matches.push_back(std::move(record));
}

void endTournament(const Content& content, Career& career, int place, CareerEvents& events) {
  LiveTournament& live = *career.tournament;
  const int eloBefore = career.progress.standing.elo;
  finishTournament(content, career, live.tier, live.bracket);
  FinalistAward award;
  if (place == 1) award = content.tournament(live.tier).champion;
  if (place == 2) award = content.tournament(live.tier).runnerUp;
  const TournamentResult result{career.progress.season, live.tier, place, award.points,
                                career.progress.standing.elo - eloBefore};
  career.honours.tournaments.push_back(result);
  events.emplace_back(TournamentEnded{result});
}

void addHallScores(const Content& content, Career& career) {
  const int weight = content.hallOfFame.seasonWeights[career.progress.season - 1];
  const auto add = [weight](Standing& standing) { standing.hallScore += weight * standing.elo; };
  add(career.progress.standing);
  for (RivalState& rival : career.world.rivals) add(rival.standing);
}

void endSeason(const Content& content, Career& career, CareerEvents& events) {
  playRestOfSeason(content, career, career.tournament->tier, career.tournament->bracket);
  addHallScores(content, career);

  Honours& honours = career.honours;
  const TournamentResult& last = honours.tournaments.back();
  const bool hasOffSeason = career.progress.season < content.seasons();
  SeasonResult result;
  result.elo = {honours.seasons.empty() ? content.elo.playerStart : honours.seasons.back().elo.after,
                career.progress.standing.elo};
  result.rank = rankOf(career, playerId, &Standing::elo);
  result.hallRank = rankOf(career, playerId, &Standing::hallScore);
  result.consolationPoints =
      hasOffSeason && !last.isFinalist() ? content.tournament(last.tier).consolationPoints : 0;
  result.champions = std::exchange(career.world.champions, {});
  result.upset = std::exchange(career.world.upset, {});
  result.climbs = biggestClimbs(career.world);
  result.milestones = milestonesReached(content, honours, result.rank);
  result.byes = std::exchange(career.progress.byes, 0);
  settleGoal(content, career);
  career.progress.points += result.consolationPoints;
  if (hasOffSeason) {
    raiseNemesis(content, career);
    result.retoolings = closeWorldSeason(content, career.world);
  }
  honours.seasons.push_back(result);
  events.emplace_back(SeasonEnded{result});
  career.progress.phase = CareerPhase::SeasonSummary;
}

bool canBuyASkill(const Content& content, const Career& career) {
  const Progress& progress = career.progress;
  return !purchasable(content, career.identity.trees, progress.kit.skills, progress.points).empty();
}

}  // namespace

void takeBye(const Content& content, Career& career, int tournaments) {
  career.progress.byes = tournaments;
  career.progress.points += pointsForBye(content, tournaments);
  career.progress.phase = CareerPhase::Tuning;
  if (!canBuyASkill(content, career)) beginSeason(content, career);
}

void beginSeason(const Content& content, Career& career) {
  const int byes = career.progress.byes;
  std::vector<CompetitorId> invited{playerId};
  if (byes > 0) invited.push_back(playStartOfSeason(content, career, byes));
  enterTournament(content, career, byes + 1, invited);
}

void beginMatch(const Content& content, Career& career) {
  LiveTournament& live = *career.tournament;
  completeTally(content, career.world, nextOpponent(live.bracket));
  const std::size_t opponent = rosterIndex(nextOpponent(live.bracket));
  const RivalState& rival = career.world.rivals[opponent];
  Per<Seat, Contender> contenders;
  contenders[playerSeat] = {SeatKind::Player, career.progress.kit, {}, career.stats.season.throws.thrown};
  contenders[rivalSeat] = {SeatKind::Npc, rival.kit,
                           rivalNow(content, career.world, nextOpponent(live.bracket)).playbook,
                           rival.seasonThrows, playerThrowsThisTournament(career)};
  if (contenders[rivalSeat].playbook.has(Strategy::Oracle))
    contenders[rivalSeat].opposingHistory = throwHistoryOf(career.stats);
  live.match = LiveMatch{{}, {}, career.world.stream.split(), career.world.dropStream.split()};
  const int playersLeft = live.bracket.playersLeft(live.bracket.roundsPlayed());
  startMatch(liveTable(content, career), formatOf(content.match, playersLeft), contenders);
  career.progress.phase = CareerPhase::Match;
}

void finishMatch(const Content& content, Career& career, CareerEvents& events) {
  LiveTournament& live = *career.tournament;
  const MatchState& match = live.match->state;
  const CompetitorId opponent = nextOpponent(live.bracket);
  const bool won = match.seats[playerSeat].lastOutcome == Outcome::Win;
  takeBackKits(content, career, opponent);
  const int opponentElo = standingOf(career, opponent).elo;
  const int eloBefore = career.progress.standing.elo;
  rateMatch(content, career, won ? playerId : opponent, won ? opponent : playerId);
  recordMatch(career.stats, {career.progress.season,
                             live.tier,
                             match.format.playersLeft,
                             opponent,
                             won,
                             match.score,
                             {eloBefore, career.progress.standing.elo},
                             live.match->log,
                             opponentElo});

  // A match can be won from behind in one throw, and the bracket goes by who has the higher score.
  Score bracketScore = match.score;
  bracketScore[won ? playerSeat : rivalSeat] = match.format.winsNeeded;
  playRound(content, career, live.bracket, bracketScore);
  if (!won || live.bracket.isFinished())
    endTournament(content, career, won ? 1 : match.format.playersLeft, events);
  career.progress.phase = CareerPhase::MatchResult;
}

void leaveMatchResult(Career& career) {
  career.tournament->match.reset();
  career.progress.phase =
      career.tournament->bracket.isFinished() ? CareerPhase::TournamentSummary : CareerPhase::Bracket;
}

void leaveTournament(const Content& content, Career& career, CareerEvents& events) {
  if (!advances(content, career.honours.tournaments.back())) {
    endSeason(content, career, events);
  } else if (!canBuyASkill(content, career)) {
    enterNextTournament(content, career);
  } else {
    career.progress.phase = CareerPhase::Tuning;
  }
}

void enterNextTournament(const Content& content, Career& career) {
  if (career.tournament) {
    enterTournament(content, career, career.tournament->tier + 1, finalistsOf(career.tournament->bracket));
  } else {
    beginSeason(content, career);
  }
}

void leaveStandings(const Content& content, Career& career, CareerEvents& events) {
  career.tournament.reset();
  if (career.progress.season < content.seasons()) {
    ++career.progress.season;
    career.stats.season = {};
    career.progress.kit = {};
    career.progress.phase =
        career.identity.trees.size() < 2 ? CareerPhase::TreeChoice : CareerPhase::Training;
    return;
  }
  career.honours.inducted = career.honours.seasons.back().hallRank <= content.hallOfFame.places;
  career.progress.phase = CareerPhase::Finished;
  events.emplace_back(CareerEnded{career.honours.inducted});
}

Table liveTable(const Content& content, Career& career) {
  LiveMatch& match = *career.tournament->match;
  return {content, match.state, match.stream, match.dropStream, &match.log};
}

CompetitorId nextOpponent(const Bracket& bracket) {
  const int round = bracket.roundsPlayed();
  const Pairing pairing = bracket.pairing(round, bracket.pathIndex(playerId, round));
  return *pairing.competitors[opposite(*pairing.seatOf(playerId))];
}

std::vector<Exchange> throwHistoryOf(const Stats& stats) {
  std::vector<Exchange> history;
  for (const MatchRecord& match : stats.matches) addExchanges(history, roundsOf(match.events, playerSeat));
  return history;
}

bool advances(const Content& content, const TournamentResult& result) {
  return result.isFinalist() && result.tier < content.topTier();
}

}  // namespace srps
