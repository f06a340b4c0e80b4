#include "classic/records/achievements.h"

#include <set>

#include <gmock/gmock.h>

#include "support/careers.h"
#include "support/device.h"
#include "support/logs.h"

namespace srps::test {
namespace {

using testing::Contains;
using testing::Not;
using testing::UnorderedElementsAre;

std::vector<std::string> earnedBy(std::vector<MatchRecord> matches) {
  Career career;
  career.stats.matches = std::move(matches);
  return achievementsEarnedIn(content(), career);
}

TEST(Achievements, ThereAreAtLeastThirtyAndSomeAreHidden) {
  std::set<std::string> ids;
  for (const Achievement& each : content().achievements) EXPECT_TRUE(ids.insert(each.id).second);
  EXPECT_GE(ids.size(), 30);
  EXPECT_GE(countIf(content().achievements, [](const Achievement& each) { return each.hidden; }), 5);
}

TEST(Achievements, AMatchEarnsExactlyThoseWhoseConditionsAllHold) {
  EXPECT_THAT(earnedBy({matchOf({}, "SR SR SR")}), testing::IsEmpty());
  EXPECT_THAT(earnedBy({matchOf({}, "PR PR PR")}),
              UnorderedElementsAre("first_win", "clean_sweep", "one_trick"));
  EXPECT_THAT(earnedBy({matchOf({}, "SR SR PR PR PR")}), UnorderedElementsAre("first_win", "comeback"));
  EXPECT_THAT(earnedBy({matchOf({}, "SR PR PR PR", readOf(Strategy::Cycler, false))}),
              UnorderedElementsAre("first_win", "wrong_but_right"));
}

TEST(Achievements, SettlingAScoreNeedsTwoEarlierLossesToThatRival) {
  const MatchRecord loss = matchOf({}, "SR SR SR");
  EXPECT_THAT(earnedBy({loss, loss, matchOf({}, "PR PR PR")}), Contains("score_settled"));
  EXPECT_THAT(earnedBy({loss, loss, matchOf(CompetitorId{1}, "PR PR PR")}), Not(Contains("score_settled")));
}

TEST(Achievements, OnlyThePlayersOwnEffectsCount) {
  const auto countered = [](Seat seat) {
    return matchOf(
        {}, "PR PR PR",
        {{Countered{seat, effectNamed("FORTUNE.1.1")}, Audience::Both, effectNamed("MYSTIC.1.2")}});
  };
  EXPECT_THAT(earnedBy({countered(rivalSeat)}), Contains("return_to_sender"));
  EXPECT_THAT(earnedBy({countered(playerSeat)}), Not(Contains("return_to_sender")));
}

TEST(Achievements, APerfectCareerEarnsTheGreatOnesUnlessItIsCustom) {
  RiggedCareer career;
  career.playTo(CareerPhase::Finished);
  EXPECT_THAT(achievementsEarnedIn(content(), career.state),
              testing::AllOf(testing::IsSupersetOf({"prodigy", "grand_slam", "number_one", "hall_of_fame"}),
                             Not(Contains("hard_way")), Not(Contains("uncrowned"))));
  career.state.identity.rulePack = "{}";
  EXPECT_THAT(achievementsEarnedIn(content(), career.state), testing::IsEmpty());
}

TEST(Achievements, BelongToTheAccountAndAreAnnouncedOnce) {
  Device device;
  device.signUpWithCharacter();
  device.playTo(CareerPhase::MatchResult);
  EXPECT_THAT(device.careers().justEarned(), Contains("first_win"));
  device.step();
  device.playTo(CareerPhase::MatchResult);
  EXPECT_THAT(device.careers().justEarned(), Not(Contains("first_win")));
  device.deleteCharacter(0);
  device.reload();
  EXPECT_THAT(device->account()->achievements, Contains("first_win"));
}

}  // namespace
}  // namespace srps::test
