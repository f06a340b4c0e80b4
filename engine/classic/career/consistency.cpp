#include "classic/career/consistency.h"

#include <set>

#include "classic/kit/build.h"
#include "classic/match/match.h"

namespace srps {
namespace {

using Problem = std::optional<Phrase>;

Problem checkBracket(const Bracket& bracket) {
  const std::set<CompetitorId> field(bracket.seeds.begin(), bracket.seeds.end());
  if (field.size() != bracket.seeds.size()) return msg("someone is in the bracket twice");
  if (!field.contains(playerId)) return msg("the player is not in the bracket");
  for (int round = 0; round < bracket.roundsPlayed(); ++round) {
    if (sizeOf(bracket.scores[round]) * 2 != bracket.playersLeft(round))
      return msg("a round has the wrong number of scores");
  }
  if (bracket.isFinished()) return {};
  const int next = bracket.roundsPlayed();
  if (!bracket.pairing(next, bracket.pathIndex(playerId, next)).seatOf(playerId)) {
    return msg("the bracket is unfinished with the player out of it");
  }
  return {};
}

Problem checkMatch(const LiveMatch& live, CareerPhase phase) {
  const MatchState& match = live.state;
  if (live.log.empty() || live.log.front() != MatchEvent{RoundBegan{1}})
    return msg("the match has lost its events");
  if (actorOf(match) != (phase == CareerPhase::Match ? std::optional(playerSeat) : std::nullopt))
    return msg("it is the wrong seat's turn");
  if (match.seats[playerSeat].kind != SeatKind::Player || match.seats[rivalSeat].kind != SeatKind::Npc)
    return msg("the seats are mixed up");
  if (match.phase == MatchPhase::Over)
    return roundsOf(live.log, playerSeat).empty() ? msg("the match has no rounds") : Problem{};
  if (std::ranges::max(match.score.values) >= match.format.winsNeeded)
    return msg("the match is won but not over");
  for (const Seat seat : every<Seat>()) {
    const SeatRound& thisRound = match.seats[seat].thisRound;
    const bool hasPicked = match.phase == MatchPhase::GutCheck || (seat == Seat::B && match.turn == Seat::A);
    if (thisRound.pick.has_value() != hasPicked || thisRound.firstPick.has_value() != hasPicked)
      return msg("the throws do not fit the phase");
  }
  return {};
}

Problem checkBuild(const Content& content, const Career& career) {
  const Progress& progress = career.progress;
  const std::vector<Tree>& trees = career.identity.trees;
  const int treesDue = std::min(progress.season, 2) - (progress.phase == CareerPhase::TreeChoice ? 1 : 0);
  if (sizeOf(trees) != treesDue || (treesDue == 2 && trees[0] == trees[1]))
    return msg("the trees do not fit the season");
  if (progress.points < content.skillCosts.front()) return msg("there are too few skill points");
  for (const SkillSet build : {progress.kit.skills, progress.lockedIn}) {
    SkillSet bought;
    for (const EffectId skill : build) {
      if (judgePurchase(content, trees, bought, progress.points, skill))
        return msg("the build could not have been bought");
      bought.add(skill);
    }
  }
  if (progress.phase > CareerPhase::Training && progress.kit.skills.empty())
    return msg("the season has begun without a skill");
  return {};
}

Problem checkTournament(const Career& career) {
  const CareerPhase phase = career.progress.phase;
  const LiveTournament& live = *career.tournament;
  if (const Problem problem = checkBracket(live.bracket)) return problem;
  const bool isFinished = live.bracket.isFinished();
  if (phase != CareerPhase::MatchResult && isFinished != (phase > CareerPhase::MatchResult)) {
    return msg("the bracket does not fit the phase");
  }
  if (live.match.has_value() != (phase == CareerPhase::Match || phase == CareerPhase::MatchResult)) {
    return msg("the match does not fit the phase");
  }

  const auto countOfThisTournament = [&](const auto& records) {
    return countIf(records, [&](const auto& each) {
      return each.season == career.progress.season && each.tier == live.tier;
    });
  };
  if (countOfThisTournament(career.honours.tournaments) != (isFinished ? 1 : 0))
    return msg("the tournament's result is amiss");
  if (phase >= CareerPhase::MatchResult && countOfThisTournament(career.stats.matches) == 0) {
    return msg("the last match is not on record");
  }
  const int champions = phase >= CareerPhase::SeasonSummary ? 0 : live.tier - (isFinished ? 0 : 1);
  if (sizeOf(career.world.champions) != champions) return msg("the season's champions are amiss");
  return live.match ? checkMatch(*live.match, phase) : Problem{};
}

}  // namespace

std::optional<Phrase> inconsistencyIn(const Content& content, const Career& career) {
  const Progress& progress = career.progress;
  const int seasonsOver = progress.season - (progress.phase >= CareerPhase::SeasonSummary ? 0 : 1);
  if (sizeOf(career.honours.seasons) != seasonsOver)
    return msg("the seasons on record do not fit the current one");
  for (int season = 1; season <= seasonsOver; ++season) {
    const auto& results = career.honours.tournaments;
    if (std::ranges::find(results, season, &TournamentResult::season) == results.end())
      return msg("a season has no tournament");
  }
  if (career.honours.inducted && progress.phase != CareerPhase::Finished)
    return msg("the induction comes too early");
  if (progress.phase == CareerPhase::Finished && progress.season != content.seasons())
    return msg("it ends too early");
  const bool isBetweenSeasons =
      progress.phase <= CareerPhase::PreSeason ||
      (progress.phase == CareerPhase::Tuning && progress.byes > 0 && !career.tournament) ||
      progress.phase == CareerPhase::Finished;
  if (career.tournament.has_value() == isBetweenSeasons) return msg("the tournament does not fit the phase");
  if (isBetweenSeasons && !career.world.champions.empty()) return msg("there are champions between seasons");
  if (progress.byes > 0 &&
      (progress.phase <= CareerPhase::PreSeason || progress.phase >= CareerPhase::SeasonSummary))
    return msg("the bye does not fit the phase");
  if (const Problem problem = checkBuild(content, career)) return problem;
  return career.tournament ? checkTournament(career) : Problem{};
}

}  // namespace srps
