#include "classic/career/career.h"

#include "classic/career/nemesis.h"
#include "classic/career/season.h"
#include "classic/career/standings.h"
#include "classic/career/world.h"
#include "classic/match/loot.h"
#include "classic/match/match.h"
#include "classic/npc/npc.h"
#include "core/visit.h"

namespace srps {
namespace {

/// The match is over.
bool endsSeason(const Content& content, const LiveTournament& live) {
  const MatchState& match = live.match->state;
  return match.format.playersLeft == 2 ? live.tier == content.topTier()
                                       : match.seats[playerSeat].lastOutcome == Outcome::Loss;
}

/// Lets the rival act, then reports the player's share of the log from event `firstNew` on.
void continueMatch(const Content& content, Career& career, std::size_t firstNew, CareerEvents& events) {
  const Table table = liveTable(content, career);
  if (actorOf(table.state) == rivalSeat) {
    const CompetitorId rival = nextOpponent(career.tournament->bracket);
    Temperament temperament = temperamentOf(content.roster[rosterIndex(rival)]);
    if (isNemesis(career.world, rival)) temperament.level = career.world.nemesis->level;
    temperament.isShrewd = isShrewd(content, career.world, rival);
    playNpcTurns(table, rivalSeat, temperament);
  }
  if (table.state.phase == MatchPhase::Over && endsSeason(content, *career.tournament))
    forgoLoot(table, playerSeat);
  for (const MatchEvent& event : std::span(*table.log).subspan(firstNew)) {
    if (event.isVisibleTo(playerSeat)) events.emplace_back(event);
  }
  if (!actorOf(table.state)) finishMatch(content, career, events);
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
    default: break;
  }
}

}  // namespace

Career newCareer(const Content& content, Identity identity, std::uint64_t seed) {
  Career career;
  career.identity = std::move(identity);
  career.world = newWorld(content, seed);
  career.progress.standing.elo = content.elo.playerStart;
  career.progress.rank = rankOf(career, playerId, &Standing::elo);
  career.progress.points = content.startingPoints;
  career.stats.peakElo = content.elo.playerStart;
  return career;
}

Verdict judge(const Content& content, const Career& career, const CareerAction& action) {
  const CareerPhase phase = career.progress.phase;
  if (phase == CareerPhase::Finished) return Refusal{msg("This career is over.")};
  return visitWith(
      action,
      [&](Proceed) -> Verdict {
        if (phase == CareerPhase::Match) return Refusal{msg("Finish the match first.")};
        if (isTraining(phase)) return Refusal{msg("Choose your skills first.")};
        return {};
      },
      [&](TakeBye bye) {
        return require(
            phase == CareerPhase::PreSeason && bye.tournaments >= 1 && bye.tournaments <= byesEarned(career),
            msg("You have not earned that bye."));
      },
      [&](const TrainingAction& training) { return judgeTraining(content, career, training); },
      [&](const MatchAction& move) -> Verdict {
        if (phase != CareerPhase::Match) return Refusal{msg("No match is being played.")};
        return judge(content, career.tournament->match->state, playerSeat, move);
      });
}

std::vector<CareerAction> legalActions(const Content& content, const Career& career) {
  const auto widen = [](const auto& actions) {
    return std::vector<CareerAction>(actions.begin(), actions.end());
  };
  const CareerPhase phase = career.progress.phase;
  if (phase == CareerPhase::Finished) return {};
  if (phase == CareerPhase::Match)
    return widen(legalActions(content, career.tournament->match->state, playerSeat));
  if (isTraining(phase)) return widen(legalTraining(content, career));
  std::vector<CareerAction> actions{Proceed{}};
  for (int count = phase == CareerPhase::PreSeason ? byesEarned(career) : 0; count > 0; --count)
    actions.emplace_back(TakeBye{count});
  return actions;
}

Verdict apply(const Content& content, Career& career, const CareerAction& action, CareerEvents& events) {
  if (const Verdict refused = judge(content, career, action)) return refused;
  visitWith(
      action, [&](Proceed) { proceed(content, career, events); },
      [&](TakeBye bye) { takeBye(content, career, bye.tournaments); },
      [&](const TrainingAction& training) { train(content, career, training); },
      [&](const MatchAction& move) {
        const Table table = liveTable(content, career);
        const std::size_t firstNew = table.log->size();
        apply(table, playerSeat, move);
        continueMatch(content, career, firstNew, events);
      });
  if (career.progress.phase != CareerPhase::Match)
    career.progress.rank = rankOf(career, playerId, &Standing::elo);
  return {};
}

}  // namespace srps
