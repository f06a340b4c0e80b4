#include "career/season.h"

#include "career/milestones.h"
#include "career/standings.h"
#include "career/world.h"
#include "match/match.h"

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

void awardPoints(Career& career, PointsAwarded award, CareerEvents& events) {
  if (award.points == 0) return;
  career.progress.points += award.points;
  events.emplace_back(award);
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
  finishTournament(content, career, live.tier, live.bracket);
  FinalistAward award;
  if (place == 1) award = content.tournament(live.tier).champion;
  if (place == 2) award = content.tournament(live.tier).runnerUp;
  const TournamentResult result{career.progress.season, live.tier, place, award.points, award.elo};
  career.honours.tournaments.push_back(result);
  events.emplace_back(TournamentEnded{result});
  awardPoints(career, {award.points, PointsSource::Final}, events);
}

void addHallScores(const Content& content, Career& career) {
  const int weight = content.hallOfFame.seasonWeights[career.progress.season - 1];
  const auto add = [weight](Standing& standing) { standing.hallScore += weight * standing.elo; };
  add(career.progress.standing);
  std::ranges::for_each(career.world.rivals, add);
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
  result.milestones = milestonesReached(content, honours, result.rank);
  honours.seasons.push_back(result);

  events.emplace_back(SeasonEnded{result});
  awardPoints(career, {result.consolationPoints, PointsSource::Consolation}, events);
  career.progress.phase = CareerPhase::SeasonSummary;
}

}  // namespace

void beginSeason(const Content& content, Career& career) {
  enterTournament(content, career, 1, std::array{playerId});
}

void beginMatch(const Content& content, Career& career) {
  LiveTournament& live = *career.tournament;
  Per<Seat, Contender> contenders;
  contenders[rivalSeat] = {content.roster[rosterIndex(nextOpponent(live.bracket))].playbook,
                           playerThrowsThisTournament(career)};
  live.match = LiveMatch{{}, {}, career.world.stream.split()};
  const int playersLeft = live.bracket.playersLeft(live.bracket.roundsPlayed());
  startMatch(liveTable(content, career), formatOf(content.match, playersLeft), contenders);
  career.progress.phase = CareerPhase::Match;
}

void finishMatch(const Content& content, Career& career, CareerEvents& events) {
  LiveTournament& live = *career.tournament;
  const MatchState& match = live.match->state;
  const CompetitorId opponent = nextOpponent(live.bracket);
  const bool won = live.match->log.back().as<MatchEnded>()->winner == playerSeat;
  const int eloBefore = career.progress.standing.elo;
  rateMatch(content, career, won ? playerId : opponent, won ? opponent : playerId);
  recordMatch(career.stats, {career.progress.season,
                             live.tier,
                             match.format.playersLeft,
                             opponent,
                             won,
                             match.score,
                             {eloBefore, career.progress.standing.elo},
                             live.match->log});

  playRound(content, career, live.bracket, match.score);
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
  if (advances(content, career.honours.tournaments.back())) {
    enterTournament(content, career, career.tournament->tier + 1, finalistsOf(career.tournament->bracket));
  } else {
    endSeason(content, career, events);
  }
}

void leaveStandings(const Content& content, Career& career, CareerEvents& events) {
  career.tournament.reset();
  if (career.progress.season < content.seasons()) {
    ++career.progress.season;
    career.stats.season = {};
    career.progress.phase = CareerPhase::PreSeason;
    return;
  }
  career.honours.inducted = career.honours.seasons.back().hallRank <= content.hallOfFame.places;
  career.progress.phase = CareerPhase::Finished;
  events.emplace_back(CareerEnded{career.honours.inducted});
}

Table liveTable(const Content& content, Career& career) {
  LiveMatch& match = *career.tournament->match;
  return {content, match.state, match.stream, &match.log};
}

CompetitorId nextOpponent(const Bracket& bracket) {
  const int round = bracket.roundsPlayed();
  const Pairing pairing = bracket.pairing(round, bracket.pathIndex(playerId, round));
  return *pairing.competitors[opposite(*pairing.seatOf(playerId))];
}

bool advances(const Content& content, const TournamentResult& result) {
  return result.isFinalist() && result.tier < content.topTier();
}

}  // namespace srps
