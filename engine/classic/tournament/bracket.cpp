#include "classic/tournament/bracket.h"

#include <bit>

#include "classic/content/labels.h"
#include "core/text.h"

namespace srps {
namespace {

/// The seed, from 0, on a line of the first round. Each doubling of the field gives every seed the opponent
/// whose seed makes the same sum.
int seedOnLine(int line, int fieldSize) {
  int seed = 0;
  for (int size = 2, lines = fieldSize / 2; size <= fieldSize; size *= 2, lines /= 2) {
    const bool isLowerLine = (static_cast<unsigned>(line) & static_cast<unsigned>(lines)) != 0;
    seed = isLowerLine ? size - 1 - seed : seed;
  }
  return seed;
}

int lineOfSeed(int seed, int fieldSize) {
  int line = 0;
  for (int size = fieldSize, lines = 1; size >= 2; size /= 2, lines *= 2) {
    if (seed < size / 2) continue;
    seed = size - 1 - seed;
    line += lines;
  }
  return line;
}

Seat winningSeat(const Score& score) { return leadOf(score, Seat::A) > 0 ? Seat::A : Seat::B; }

std::optional<CompetitorId> competitorOnLine(const Bracket& bracket, int round, int line) {
  if (round > bracket.roundsPlayed()) return std::nullopt;
  for (int earlier = round - 1; earlier >= 0; --earlier) {
    line = line * 2 + static_cast<int>(winningSeat(bracket.scores[earlier][line]));
  }
  return bracket.seeds[seedOnLine(line, sizeOf(bracket.seeds))];
}

}  // namespace

std::optional<Seat> Pairing::seatOf(CompetitorId id) const {
  for (const Seat seat : every<Seat>()) {
    if (competitors[seat] == id) return seat;
  }
  return std::nullopt;
}

std::optional<CompetitorId> Pairing::winner() const {
  return score ? competitors[winningSeat(*score)] : std::nullopt;
}

std::optional<CompetitorId> Pairing::loser() const {
  return score ? competitors[opposite(winningSeat(*score))] : std::nullopt;
}

int Bracket::rounds() const { return std::countr_zero(seeds.size()); }

int Bracket::playersLeft(int round) const {
  return static_cast<int>(seeds.size() >> static_cast<unsigned>(round));
}

int Bracket::seedOf(CompetitorId id) const {
  return static_cast<int>(std::ranges::find(seeds, id) - seeds.begin()) + 1;
}

Pairing Bracket::pairing(int round, int index) const {
  Pairing pairing{
      {{competitorOnLine(*this, round, index * 2), competitorOnLine(*this, round, index * 2 + 1)}}, {}};
  if (round < roundsPlayed()) pairing.score = scores[round][index];
  return pairing;
}

int Bracket::pathIndex(CompetitorId id, int round) const {
  return lineOfSeed(seedOf(id) - 1, sizeOf(seeds)) * playersLeft(round) / sizeOf(seeds) / 2;
}

MatchFormat formatOf(const MatchRules& rules, int playersLeft) {
  return {playersLeft == 2 ? rules.winsNeededInFinal : rules.winsNeeded, playersLeft};
}

Message roundName(int playersLeft) {
  switch (playersLeft) {
    case 2: return msg("Final");
    case 4: return msg("Semifinals");
    case 8: return msg("Elite Eight");
    case 16: return msg("Sweet Sixteen");
    default: return msg("Round of {players}", {{"players", playersLeft}});
  }
}

Message roundName(const TournamentRules& tournament, int playersLeft) {
  return msg("{tournament} {round}",
             {{"tournament", shortNameOf(tournament)}, {"round", roundName(playersLeft)}});
}

}  // namespace srps
