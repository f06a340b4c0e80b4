#include "classic/sim/careers.h"

#include <stdexcept>

#include "classic/career/milestones.h"
#include "core/checksum.h"
#include "core/text.h"

namespace srps {
namespace {

std::uint64_t checksumOf(const Career& career) {
  Checksum checksum;
  for (const MatchRecord& match : career.stats.matches) {
    checksum.add(sizeOf(match.events));
    for (const int wins : match.score.values) checksum.add(wins);
    checksum.add(match.elo.after);
  }
  for (const RivalState& rival : career.world.rivals) checksum.add(rival.standing.hallScore);
  checksum.add(career.progress.standing.hallScore);
  return checksum.value();
}

int timesEntered(const Career& career, int tier) {
  return countIf(career.honours.tournaments,
                 [tier](const TournamentResult& each) { return each.tier == tier; });
}

bool isGain(const MatchEvent& event) {
  const auto* moved = event.as<ItemMoved>();
  return moved != nullptr && moved->gained && moved->seat == playerSeat;
}

bool isThrow(const MatchEvent& event) { return event.as<RoundSettled>() != nullptr; }

}  // namespace

void SimTotals::add(const SimTotals& more) {
  careers += more.careers;
  matches += more.matches;
  matchesWon += more.matchesWon;
  lateWorldMatches += more.lateWorldMatches;
  lateWorldWins += more.lateWorldWins;
  lateWorldChampions += more.lateWorldChampions;
  nemesisFinals += more.nemesisFinals;
  goalsMet += more.goalsMet;
  inductions += more.inductions;
  worldTitles += more.worldTitles;
  worldEntries += more.worldEntries;
  reachedNationals += more.reachedNationals;
  level4Nodes += more.level4Nodes;
  finalElo += more.finalElo;
  checksum += more.checksum;
  highestElo = std::max(highestElo, more.highestElo);
  mostItemsInAMatch = std::max(mostItemsInAMatch, more.mostItemsInAMatch);
  mostThrowsInAMatch = std::max(mostThrowsInAMatch, more.mostThrowsInAMatch);
}

Career CareerSimulator::play(int number) const {
  RandomStream streams(plan_.seed);
  streams.skip(number);
  RandomStream stream = streams.split();
  Career career = newCareer(content_, {"Bot", content_.portraits.front()}, stream.next());
  const CareerView view(content_, career);
  CareerBot bot(plan_.bot, rules_, stream.state(), plan_.takesByes);
  CareerEvents events;
  while (career.progress.phase != CareerPhase::Finished) {
    const std::size_t treesChosen = career.identity.trees.size();
    const bool isPlanned =
        career.progress.phase == CareerPhase::TreeChoice && treesChosen < plan_.trees.size();
    const CareerAction action = isPlanned ? ChooseTree{plan_.trees[treesChosen]} : bot.chooseAction(view);
    events.clear();
    if (const Verdict refused = apply(content_, career, action, events))
      throw std::logic_error(concat("the bot was refused in career ", number, ": ", refused->reason.pattern));
  }
  return career;
}

SimTotals CareerSimulator::totalsOf(int number) const {
  const Career career = play(number);
  SimTotals totals{
      .careers = 1,
      .matches = career.stats.career.matches(),
      .matchesWon = career.stats.career.matchesWon,
      .goalsMet = countIf(career.honours.goals, [](const SeasonGoal& goal) { return goal.isMet; }),
      .inductions = career.honours.inducted ? 1 : 0,
      .worldTitles = timesPlaced(career.honours, content_.topTier(), 1),
      .worldEntries = timesEntered(career, content_.topTier()),
      .reachedNationals = timesEntered(career, 3) > 0 ? 1 : 0,
      .level4Nodes = (career.progress.kit.skills & content_.index.leaves).size(),
      .finalElo = career.progress.standing.elo,
      .checksum = checksumOf(career),
      .highestElo = career.stats.peakElo};
  for (const MatchRecord& match : career.stats.matches) {
    totals.mostItemsInAMatch = std::max(totals.mostItemsInAMatch, countIf(match.events, isGain));
    totals.mostThrowsInAMatch = std::max(totals.mostThrowsInAMatch, countIf(match.events, isThrow));
    totals.nemesisFinals += match.playersLeft == 2 && isNemesis(career.world, match.opponent) ? 1 : 0;
    if (match.tier < content_.topTier() || match.playersLeft > 8 || match.season * 2 <= content_.seasons())
      continue;
    ++totals.lateWorldMatches;
    totals.lateWorldWins += match.won ? 1 : 0;
    totals.lateWorldChampions += content_.roster[rosterIndex(match.opponent)].champion ? 1 : 0;
  }
  return totals;
}

SimTotals simulateCareers(const Content& content, const SimPlan& plan) {
  const CareerSimulator simulator(content, plan);
  SimTotals totals;
  for (int number = 0; number < plan.careers; ++number) totals.add(simulator.totalsOf(number));
  return totals;
}

}  // namespace srps
