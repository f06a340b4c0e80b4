#include "sim/careers.h"

#include "career/milestones.h"
#include "core/checksum.h"

namespace srps {
namespace {

Career playCareer(const Content& content, const SimPlan& plan, RandomStream stream) {
  Career career = newCareer(content, {"Bot", content.portraits.front()}, stream.next());
  CareerEvents events;
  for (auto legal = legalActions(career); !legal.empty(); legal = legalActions(career)) {
    events.clear();
    apply(content, career, chooseAction(plan.bot, legal, stream), events);
  }
  return career;
}

std::uint64_t checksumOf(const Career& career) {
  Checksum checksum;
  for (const MatchRecord& match : career.stats.matches) {
    checksum.add(sizeOf(match.events));
    for (const int wins : match.score.values) checksum.add(wins);
    checksum.add(match.elo.after);
  }
  for (const Standing& rival : career.world.rivals) checksum.add(rival.hallScore);
  checksum.add(career.progress.standing.hallScore);
  return checksum.value();
}

}  // namespace

SimTotals simulateCareers(const Content& content, const SimPlan& plan) {
  SimTotals totals;
  RandomStream streams(plan.seed);
  for (; totals.careers < plan.careers; ++totals.careers) {
    const Career career = playCareer(content, plan, streams.split());
    totals.matches += career.stats.career.matches();
    totals.matchesWon += career.stats.career.matchesWon;
    totals.inductions += career.honours.inducted ? 1 : 0;
    totals.worldTitles += timesPlaced(career.honours, content.topTier(), 1);
    totals.checksum += checksumOf(career);
  }
  return totals;
}

}  // namespace srps
