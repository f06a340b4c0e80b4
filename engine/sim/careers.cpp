#include "sim/careers.h"

#include "career/milestones.h"
#include "core/checksum.h"

namespace srps {
namespace {

Career playCareer(const Content& content, const SimPlan& plan, RandomStream stream) {
  Career career = newCareer(content, {"Bot", content.portraits.front()}, stream.next());
  CareerEvents events;
  while (career.progress.phase != CareerPhase::Finished) {
    const std::size_t treesChosen = career.identity.trees.size();
    const bool isPlanned =
        career.progress.phase == CareerPhase::TreeChoice && treesChosen < plan.trees.size();
    events.clear();
    apply(content, career,
          isPlanned ? ChooseTree{plan.trees[treesChosen]}
                    : chooseAction(plan.bot, legalActions(content, career), stream),
          events);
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
  for (const RivalState& rival : career.world.rivals) checksum.add(rival.standing.hallScore);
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
    totals.level4Nodes +=
        countIf(career.progress.kit.skills, [&](EffectId skill) { return content[skill].level == 4; });
    totals.checksum += checksumOf(career);
  }
  return totals;
}

}  // namespace srps
