#include "classic/career/nemesis.h"

#include <gtest/gtest.h>

#include "classic/career/world.h"
#include "support/careers.h"

namespace srps::test::nemesis_test {
namespace {

using enum CareerPhase;

TEST(Nemesis, IsTheLocalWhoKnockedThePlayerOutOfSeasonOne) {
  RiggedCareer career;
  career.playTo(SeasonSummary, Outcome::Loss);
  ASSERT_TRUE(career.state.world.nemesis);
  EXPECT_EQ(career.state.world.nemesis->rival, career.state.stats.matches.back().opponent);
  EXPECT_EQ(career.state.world.nemesis->level, 1);
}

TEST(Nemesis, RisesWithThePlayerAndNeverFallsOrPassesAChampion) {
  RiggedCareer career;
  career.winUntil(3, 16);
  career.playTo(SeasonSummary, Outcome::Loss);
  const World& world = career.state.world;
  const CompetitorId rival = world.nemesis->rival;
  EXPECT_EQ(rivalNow(content(), world, rival).level, 3);
  EXPECT_TRUE(isShrewd(content(), world, rival));
  career.playTo(SeasonSummary, Outcome::Loss);
  EXPECT_EQ(world.nemesis, (Nemesis{rival, 3}));
  career.playTo(SeasonSummary);
  EXPECT_EQ(world.nemesis, (Nemesis{rival, 4}));
  career.playTo(PreSeason);
  const int elo = world.rivals[rosterIndex(rival)].standing.elo;
  EXPECT_GT(elo, content().roster[rosterIndex(rival)].startingElo + 400);
  EXPECT_LT(elo, content().roster.back().startingElo);
}

TEST(Nemesis, IsInTheTournamentOfTheirLevelAndCanBeMetOnlyInItsFinal) {
  for (int seed = 1; seed <= 40; ++seed) {
    RiggedCareer career(seed);
    const int tier = 1 + seed % 4;
    const CompetitorId rival{3};
    career.state.world.nemesis = {rival, tier};
    career.state.progress.standing.elo = 800 + 25 * seed;
    const srps::Bracket bracket = drawBracket(content(), career.state, tier, std::array{playerId});
    ASSERT_EQ(std::ranges::count(bracket.seeds, rival), 1);
    const int semifinal = bracket.rounds() - 2;
    EXPECT_NE(bracket.pathIndex(playerId, semifinal), bracket.pathIndex(rival, semifinal));
  }
}

}  // namespace
}  // namespace srps::test::nemesis_test
