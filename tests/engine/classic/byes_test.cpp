#include "classic/career/byes.h"

#include <gtest/gtest.h>

#include "support/careers.h"
#include "support/device.h"

namespace srps::test::byes_test {
namespace {

using enum CareerPhase;

/// In the pre-season after one that ended with a loss at that stage.
RiggedCareer afterLosingAt(int tier, int playersLeft) {
  RiggedCareer career;
  career.winUntil(tier, playersLeft);
  career.playTo(PreSeason, Outcome::Loss);
  return career;
}

Verdict take(RiggedCareer& career, int tournaments) {
  return apply(content(), career.state, TakeBye{tournaments}, career.events);
}

TEST(Byes, ReachTheTournamentOfTheHighestFinal) {
  EXPECT_EQ(byesEarned(RiggedCareer().state), 0);
  EXPECT_EQ(byesEarned(afterLosingAt(2, 4).state), 0);
  EXPECT_EQ(byesEarned(afterLosingAt(2, 2).state), 1);
  EXPECT_EQ(byesEarned(afterLosingAt(5, 4).state), 3);
  EXPECT_EQ(byesEarned(afterLosingAt(5, 2).state), 4);
}

TEST(Byes, AreRefusedBeyondWhatWasEarnedOrOnceTheSeasonHasBegun) {
  RiggedCareer career = afterLosingAt(4, 4);
  const Career before = career.state;
  for (const int tournaments : {-1, 0, 3}) EXPECT_TRUE(take(career, tournaments));
  EXPECT_TRUE(career.state == before);
  career.playTo(CareerPhase::Bracket);
  EXPECT_EQ(career.state.tournament->tier, 1);
  EXPECT_TRUE(take(career, 1));
}

TEST(Byes, PayTheRunnersUpPointsAndNoTrophyItemOrRating) {
  RiggedCareer career = afterLosingAt(4, 4);
  const Career before = career.state;
  ASSERT_FALSE(take(career, 2));
  career.playTo(CareerPhase::Bracket);
  const Career& after = career.state;
  EXPECT_EQ(after.tournament->tier, 3);
  EXPECT_EQ(after.progress.points, before.progress.points + 5 + 7);
  EXPECT_EQ(after.progress.standing, before.progress.standing);
  EXPECT_EQ(after.progress.kit.items, before.progress.kit.items);
  EXPECT_EQ(after.honours.tournaments, before.honours.tournaments);

  career.playTo(SeasonSummary, Outcome::Loss);
  EXPECT_EQ(after.honours.seasons.back().champions.size(), 5U);
  EXPECT_EQ(byesEarned(after), 1);
}

TEST(Byes, SurviveAReloadAtEachStepIntoTheMatch) {
  Device device;
  device.signUpWithCharacter();
  device.playTo(Standings);
  device.playTo(PreSeason);
  CareerEvents events;
  const int byes = byesEarned(*device.career());
  ASSERT_FALSE(device.careers().play(TakeBye{byes}, events));
  for (; device.career()->progress.phase != Match; device.step()) {
    const Career before = *device.career();
    device.reload();
    ASSERT_NE(device.career(), nullptr);
    ASSERT_TRUE(*device.career() == before);
  }
  EXPECT_EQ(device.career()->tournament->tier, byes + 1);
}

}  // namespace
}  // namespace srps::test::byes_test
