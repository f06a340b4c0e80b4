#include "classic/records/scouting.h"

#include <gmock/gmock.h>

#include "classic/records/replay.h"
#include "support/careers.h"
#include "support/logs.h"

namespace srps::test {
namespace {

constexpr CompetitorId benny{0};
constexpr CompetitorId solveig{1};

TEST(Scouting, APageHoldsTheRecordAndTheThrowsSeen) {
  Stats stats;
  stats.matches = {matchOf(benny, "PR PR SR PR"), matchOf(solveig, "RS RS RS"), matchOf(benny, "SR SR RP")};
  const ScoutPage page = scoutPage(content(), stats, benny);
  EXPECT_EQ(page.won, 1);
  EXPECT_EQ(page.lost, 1);
  EXPECT_EQ(page.throws.thrown, (ThrowCounts{{6, 1, 0}}));
  EXPECT_FALSE(page.isMarked());
  EXPECT_FALSE(scoutPage(content(), stats, CompetitorId{2}).hasMet());
}

TEST(Scouting, TwoKnockoutsMarkARivalWhoThenHeadsTheBook) {
  Stats stats;
  stats.matches = {matchOf(benny, "SR SR SR"), matchOf(benny, "SR SR SR"), matchOf(solveig, "RS RS RS")};
  const std::vector<ScoutPage> book = scoutingBook(content(), stats);
  ASSERT_EQ(book.size(), 2);
  EXPECT_EQ(book[0].rival, benny);
  EXPECT_TRUE(book[0].isMarked());
}

TEST(Scouting, AMatchInTheGymIsAMeetingButKnocksNobodyOut) {
  Stats stats;
  stats.sparring = {benny, matchOf(benny, "SR SR").events};
  stats.matches = {matchOf(benny, "SR SR SR")};
  const ScoutPage page = scoutPage(content(), stats, benny);
  EXPECT_EQ(page.lost, 2);
  EXPECT_FALSE(page.isMarked());
}

TEST(Scouting, OnlySkillsThatThePlayerSawTheRivalUseAreListed) {
  const EffectId gamble = effectNamed("FORTUNE.1.1");
  const EffectId reverse = effectNamed("MYSTIC.1.2");
  Stats stats;
  stats.matches = {matchOf(benny, "PR PR PR",
                           {{EffectUsed{playerSeat, gamble}},
                            {Countered{playerSeat, gamble}, Audience::Both, reverse},
                            {EffectFired{rivalSeat}, Audience::Both, gamble},
                            {EffectUsed{rivalSeat, effectNamed("MIND.1.1.1")}, only(rivalSeat)},
                            {EffectUsed{rivalSeat, effectNamed("padlock")}},
                            {StrategySwitched{rivalSeat, Strategy::Mirror}, Audience::Nobody}})};
  const ScoutPage page = scoutPage(content(), stats, benny);
  EXPECT_EQ(std::vector(page.skills.begin(), SkillSet::end()), std::vector{reverse});
  EXPECT_TRUE(page.reads.empty());
}

TEST(Scouting, AReadThatTheReplayCallsFalseIsDropped) {
  Stats stats;
  stats.matches = {matchOf(benny, "PR PR PR", readOf(Strategy::Cycler, false)),
                   matchOf(benny, "PR PR PR", readOf(Strategy::PuristRock, true))};
  EXPECT_THAT(scoutPage(content(), stats, benny).reads,
              testing::ElementsAre(testing::Field(&PastRead::strategy, Strategy::PuristRock)));
  const Replay fooled = replayOf(stats.matches[0].events);
  ASSERT_EQ(fooled.falseReads.size(), 1);
  EXPECT_NE(fooled.events[fooled.falseReads[0]].as<StrategyRead>(), nullptr);
  EXPECT_TRUE(replayOf(stats.matches[1].events).falseReads.empty());
}

}  // namespace
}  // namespace srps::test
