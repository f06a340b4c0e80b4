#include "classic/career/world.h"

#include <climits>
#include <numeric>

#include "classic/career/nemesis.h"
#include "classic/career/standings.h"
#include "classic/content/common_codecs.h"
#include "classic/npc/offstage.h"
#include "core/elo.h"

namespace srps {
namespace {

Entrant entrantOf(const Content& content, const Career& career, CompetitorId id) {
  const int elo = standingOf(career, id).elo;
  if (isNemesis(career.world, id)) return {id, elo, career.world.nemesis->level};
  return {id, elo, id == playerId ? 0 : content.roster[rosterIndex(id)].level};
}

void moveElo(Career& career, CompetitorId id, int change) {
  int& elo = standingOf(career, id).elo;
  elo = std::clamp(elo + change, codec::elo.least, codec::elo.most);
  if (id == playerId) career.stats.peakElo = std::max(career.stats.peakElo, elo);
}

/// Wears both rivals' kits as a match with that score would have, its rounds falling in any order.
void wearKits(const Content& content, World& world, const Pairing& pairing, const Score& score, Seat winner) {
  // The loser takes the first of these and the winner the rest, which include the last.
  std::vector<int> rounds(score[Seat::A] + score[Seat::B]);
  std::iota(rounds.begin(), rounds.end(), 1);
  std::span<int> earlier = std::span(rounds).first(rounds.size() - 1);
  world.dropStream.shuffle(earlier);
  for (const Seat seat : every<Seat>()) {
    const std::span won = seat == winner ? std::span(rounds).last(score[seat]) : earlier.first(score[seat]);
    RivalState& rival = world.rivals[rosterIndex(*pairing.competitors[seat])];
    // A champion saves their kit for the player.
    if (!content.roster[rosterIndex(*pairing.competitors[seat])].champion)
      wearKit(content, rival.kit, won, world.dropStream);
    rival.untalliedThrows += content.npcs.throwsPerMatch;
  }
}

/// A loss to the player rankles more.
void bearGrudge(const Content& content, Career& career, CompetitorId champion, CompetitorId winner) {
  constexpr int playersWeight = 4;
  Per<Tree, int>& grudges = career.world.rivals[rosterIndex(champion)].grudges;
  if (winner == playerId) {
    for (const Tree tree : career.identity.trees) grudges[tree] += playersWeight;
    return;
  }
  const Rival& rival = content.roster[rosterIndex(winner)];
  ++grudges[rival.primaryTree];
  if (rival.secondaryTree) ++grudges[*rival.secondaryTree];
}

/// Of the trees that the champion has a grudge against and a counter left to buy for, the worst.
std::optional<Tree> worstGrudge(const Content& content, const Rival& champion, const RivalState& state) {
  constexpr int least = 3;
  const auto isOpen = [&](EffectId id) {
    return !state.kit.skills.has(id) && contains(treesOf(champion), *content[id].tree);
  };
  std::optional<Tree> worst;
  for (const Tree tree : every<Tree>()) {
    if (state.grudges[tree] >= (worst ? state.grudges[*worst] + 1 : least) &&
        std::ranges::any_of(content.counterPlans[tree], isOpen))
      worst = tree;
  }
  return worst;
}

/// The nemesis starts a season ahead of the others of their level, and never ahead of a champion.
int ratingDue(const Content& content, const World& world) {
  int best = 0;
  int ceiling = INT_MAX;
  for (std::size_t place = 0; place < content.roster.size(); ++place) {
    const Rival& rival = content.roster[place];
    if (rival.champion) ceiling = std::min(ceiling, rival.startingElo - 1);
    if (rival.level <= world.nemesis->level && !rival.champion && place != rosterIndex(world.nemesis->rival))
      best = std::max(best, world.rivals[place].standing.elo);
  }
  return std::min(best + content.nemesis.lead, ceiling);
}

void reward(const Content& content, Career& career, CompetitorId finalist, const FinalistAward& award) {
  // Bonuses are new points, so without a ceiling the ratings of regular winners would rise for ever.
  const int headroom = content.elo.bonusCeiling - standingOf(career, finalist).elo;
  moveElo(career, finalist, std::clamp(headroom, 0, award.elo));
  (finalist == playerId ? career.progress.points : career.world.rivals[rosterIndex(finalist)].points) +=
      award.points;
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
  wearKits(content, career.world, pairing, score, winner);
  return score;
}

}  // namespace

World newWorld(const Content& content, std::uint64_t seed) {
  RandomStream streams(seed);
  World world;
  world.stream = streams.split();
  world.dropStream = streams.split();
  for (const Rival& rival : content.roster) {
    RivalState& state = world.rivals.emplace_back();
    state.standing.elo = rival.startingElo;
    state.points = allowanceOf(content, rival);
    growBuild(content, rival, state.kit.skills, state.points, world.dropStream);
  }
  return world;
}

void openWorldSeason(const Content& content, World& world) {
  for (std::size_t index = 0; index < world.rivals.size(); ++index) {
    RivalState& rival = world.rivals[index];
    const Rival& who = content.roster[index];
    if (who.champion) rival.standing.elo = std::max(rival.standing.elo, who.startingElo);
    if (isNemesis(world, static_cast<CompetitorId>(index)))
      rival.standing.elo = std::max(rival.standing.elo, ratingDue(content, world));
    rival.eloAtSeasonStart = rival.standing.elo;
    rival.kit = freshKit(content, who, rival.kit.skills, world.dropStream);
    rival.seasonThrows = {};
    rival.untalliedThrows = content.npcs.throwsAtSeasonStart;
  }
}

void completeTally(const Content& content, World& world, CompetitorId id) {
  RivalState& rival = world.rivals[rosterIndex(id)];
  // A match at a time, as some strategies start afresh in each.
  while (rival.untalliedThrows > 0) {
    const int rounds = std::min(rival.untalliedThrows, std::max(content.npcs.throwsPerMatch, 1));
    tallyThrows(content, content.roster[rosterIndex(id)], rounds, rival.seasonThrows, world.dropStream);
    rival.untalliedThrows -= rounds;
  }
}

std::vector<Retooling> closeWorldSeason(const Content& content, World& world) {
  std::vector<Retooling> retoolings;
  for (std::size_t index = 0; index < world.rivals.size(); ++index) {
    const Rival& who = content.roster[index];
    RivalState& rival = world.rivals[index];
    rival.points += allowanceOf(content, who, 2) - allowanceOf(content, who, 1);
    const std::optional<Tree> against = who.champion ? worstGrudge(content, who, rival) : std::nullopt;
    const SkillSet before = rival.kit.skills;
    growBuild(content, who, rival.kit.skills, rival.points, world.dropStream, against);
    const auto isNew = [&](EffectId id) { return (rival.kit.skills - before).has(id); };
    if (!against || std::ranges::none_of(content.counterPlans[*against], isNew)) continue;
    rival.grudges[*against] = 0;
    retoolings.push_back({static_cast<CompetitorId>(index), *against});
  }
  return retoolings;
}

Bracket drawBracket(const Content& content, Career& career, int tier, std::span<const CompetitorId> invited) {
  std::vector<Entrant> guests;
  for (const CompetitorId id : invited) guests.push_back(entrantOf(content, career, id));
  std::vector<Entrant> rivals(content.roster.size());
  for (std::size_t rival = 0; rival < rivals.size(); ++rival) {
    rivals[rival] = entrantOf(content, career, static_cast<CompetitorId>(rival));
  }
  const std::optional<Nemesis>& nemesis = career.world.nemesis;
  if (nemesis && nemesis->level == tier) guests.push_back(rivals[rosterIndex(nemesis->rival)]);
  for (const Champion& champion : content.champions) {
    if (tier == content.topTier()) guests.push_back(rivals[champion.rival]);
  }
  Bracket bracket{drawField(content, tier, guests, rivals, career.world.stream), {}};
  keepApart(career.world, bracket);
  return bracket;
}

std::array<CompetitorId, 2> finalistsOf(const Bracket& finished) {
  const Pairing decider = finished.finalPairing();
  return {*decider.winner(), *decider.loser()};
}

void rateMatch(const Content& content, Career& career, CompetitorId winner, CompetitorId loser) {
  const auto kOf = [&](CompetitorId id) { return id == playerId ? content.elo.playerK : content.elo.npcK; };
  const int winnerElo = standingOf(career, winner).elo;
  const int loserElo = standingOf(career, loser).elo;
  std::optional<Upset>& upset = career.world.upset;
  if (loserElo - winnerElo > (upset ? upset->gap : 0)) upset = {winner, loser, loserElo - winnerElo};
  if (loser != playerId && content.roster[rosterIndex(loser)].champion)
    bearGrudge(content, career, loser, winner);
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
  reward(content, career, champion, content.tournament(tier).champion);
  reward(content, career, runnerUp, content.tournament(tier).runnerUp);
  for (const CompetitorId id : bracket.seeds) {
    stopRunning(content, id == playerId ? career.progress.kit : career.world.rivals[rosterIndex(id)].kit,
                Scope::Tournament);
  }
  career.world.champions.push_back(champion);
}

CompetitorId playStartOfSeason(const Content& content, Career& career, int tournaments) {
  std::vector<CompetitorId> invited;
  for (int tier = 1; tier <= tournaments; ++tier) {
    Bracket bracket = drawBracket(content, career, tier, invited);
    finishTournament(content, career, tier, bracket);
    const std::array finalists = finalistsOf(bracket);
    invited.assign(finalists.begin(), finalists.end());
  }
  return invited.front();
}

void playRestOfSeason(const Content& content, Career& career, int tier, Bracket finished) {
  while (++tier <= content.topTier()) {
    finished = drawBracket(content, career, tier, finalistsOf(finished));
    finishTournament(content, career, tier, finished);
  }
}

}  // namespace srps
