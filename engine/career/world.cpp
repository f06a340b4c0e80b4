#include "career/world.h"

#include "career/elo.h"
#include "career/standings.h"
#include "content/common_codecs.h"

namespace srps {
namespace {

Entrant entrantOf(const Content& content, const Career& career, CompetitorId id) {
  return {id, standingOf(career, id).elo, id == playerId ? 0 : content.roster[rosterIndex(id)].level};
}

void moveElo(Career& career, CompetitorId id, int change) {
  int& elo = standingOf(career, id).elo;
  elo = std::clamp(elo + change, codec::elo.least, codec::elo.most);
  if (id == playerId) career.stats.peakElo = std::max(career.stats.peakElo, elo);
}

/// One roll on the ratings decides it. The loser's score is invented, for display.
Score simulateMatch(const Content& content, Career& career, const Pairing& pairing, int winsNeeded) {
  const CompetitorId upper = *pairing.competitors[Seat::A];
  const CompetitorId lower = *pairing.competitors[Seat::B];
  Dice& dice = career.world.stream;
  const bool upperWins =
      dice.passes(expectedScore(standingOf(career, upper).elo, standingOf(career, lower).elo));
  const Seat winner = upperWins ? Seat::A : Seat::B;
  rateMatch(content, career, *pairing.competitors[winner], *pairing.competitors[opposite(winner)]);

  Score score;
  score[winner] = winsNeeded;
  score[opposite(winner)] = dice.below(winsNeeded);
  return score;
}

}  // namespace

Bracket drawBracket(const Content& content, Career& career, int tier, std::span<const CompetitorId> invited) {
  std::vector<Entrant> guests;
  for (const CompetitorId id : invited) guests.push_back(entrantOf(content, career, id));
  std::vector<Entrant> rivals(content.roster.size());
  for (std::size_t rival = 0; rival < rivals.size(); ++rival) {
    rivals[rival] = entrantOf(content, career, static_cast<CompetitorId>(rival));
  }
  return {drawField(content, tier, guests, rivals, career.world.stream), {}};
}

std::array<CompetitorId, 2> finalistsOf(const Bracket& finished) {
  const Pairing decider = finished.finalPairing();
  return {*decider.winner(), *decider.loser()};
}

void rateMatch(const Content& content, Career& career, CompetitorId winner, CompetitorId loser) {
  const auto kOf = [&](CompetitorId id) { return id == playerId ? content.elo.playerK : content.elo.npcK; };
  const int winnerElo = standingOf(career, winner).elo;
  const int loserElo = standingOf(career, loser).elo;
  moveElo(career, winner, eloChange(winnerElo, loserElo, true, kOf(winner)));
  moveElo(career, loser, eloChange(loserElo, winnerElo, false, kOf(loser)));
}

void playRound(const Content& content, Career& career, Bracket& bracket, const Score& playerScore) {
  const int round = bracket.roundsPlayed();
  const MatchFormat format = formatOf(content.match, bracket.playersLeft(round));
  std::vector<Score> scores(format.playersLeft / 2);
  for (int index = 0; index < sizeOf(scores); ++index) {
    const Pairing pairing = bracket.pairing(round, index);
    if (const std::optional<Seat> line = pairing.seatOf(playerId)) {
      scores[index][*line] = playerScore[playerSeat];
      scores[index][opposite(*line)] = playerScore[rivalSeat];
    } else {
      scores[index] = simulateMatch(content, career, pairing, format.winsNeeded);
    }
  }
  bracket.scores.push_back(std::move(scores));
}

void finishTournament(const Content& content, Career& career, int tier, Bracket& bracket) {
  while (!bracket.isFinished()) playRound(content, career, bracket);
  const auto [champion, runnerUp] = finalistsOf(bracket);
  moveElo(career, champion, content.tournament(tier).champion.elo);
  moveElo(career, runnerUp, content.tournament(tier).runnerUp.elo);
  career.world.champions.push_back(champion);
}

void playRestOfSeason(const Content& content, Career& career, int tier, Bracket finished) {
  while (++tier <= content.topTier()) {
    finished = drawBracket(content, career, tier, finalistsOf(finished));
    finishTournament(content, career, tier, finished);
  }
}

}  // namespace srps
