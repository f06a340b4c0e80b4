#include "classic/match/match.h"

#include <gmock/gmock.h>

#include "classic/match/summary.h"
#include "classic/match/view.h"
#include "classic/npc/npc.h"
#include "support/careers.h"
#include "support/drill.h"
#include "support/scripted_dice.h"
#include "support/words.h"

namespace srps::test::match_test {
namespace {

using enum Throw;

class Match : public testing::Test {
 protected:
  void start(const Playbook& rival, int winsNeeded = 3) {
    Per<Seat, Contender> contenders;
    contenders[Seat::B] = {SeatKind::Npc, {}, rival};
    startMatch(table, {winsNeeded, 8}, contenders);
    playNpcTurns(table, Seat::B, {});
  }

  void play(std::string_view letters) {
    for (const char letter : letters) {
      ASSERT_FALSE(apply(table, Seat::A, Pick{*throwFromLetter(letter)}));
      ASSERT_FALSE(apply(table, Seat::A, Ready{}));
      playNpcTurns(table, Seat::B, {});
    }
  }

  void TearDown() override { dice.verify(); }

  MatchState state;
  ScriptedDice dice;
  MatchLog log;
  LuckLess dropDice;
  Table table{content(), state, dice, dropDice, &log};
};

TEST_F(Match, BestOfFiveEndsAtThreeWins) {
  start({Strategy::PuristRock});
  play("PSPS");
  EXPECT_EQ(state.phase, MatchPhase::Selection);
  play("P");
  EXPECT_EQ(state.phase, MatchPhase::Over);
  EXPECT_EQ(state.score, (Score{{3, 2}}));
  EXPECT_EQ(log.back().as<MatchEnded>()->winner, Seat::A);
  EXPECT_TRUE(legalActions(content(), state, Seat::A).empty());
}

TEST_F(Match, BestOfSevenEndsAtFourWins) {
  start({Strategy::PuristRock}, 4);
  play("SSS");
  EXPECT_EQ(state.phase, MatchPhase::Selection);
  play("S");
  EXPECT_EQ(log.back().as<MatchEnded>()->winner, Seat::B);
}

TEST_F(Match, ATieAdvancesTheRoundButNotTheScore) {
  start({Strategy::PuristRock});
  play("RR");
  EXPECT_EQ(state.round, 3);
  EXPECT_EQ(state.score, Score());
}

TEST_F(Match, AfterTenStraightTiesTheRivalIsRandomUntilARoundIsDecided) {
  start({Strategy::PuristRock});
  play("RRRRRRRRR");
  dice.expect({draws(Rock), draws(Scissors)});
  play("RRR");
  EXPECT_EQ(state.score, (Score{{1, 0}}));
  EXPECT_EQ(state.seats[Seat::B].thisRound.pick, Rock);
}

TEST_F(Match, TheHistoryCarriesOverASwitch) {
  start({Strategy::PuristRock, StrategySwitch{Strategy::Counter, Trigger::LosingBy, 1}});
  play("P");
  EXPECT_EQ(state.seats[Seat::B].thisRound.pick, Scissors);
}

TEST_F(Match, AnIllegalActionGivesItsReasonAndChangesNothing) {
  start({Strategy::PuristRock});
  EXPECT_EQ(inEnglish(apply(table, Seat::A, Ready{})->reason), "Pick a throw first.");
  EXPECT_EQ(inEnglish(apply(table, Seat::B, Pick{Paper})->reason), "It is not your turn.");
  apply(table, Seat::A, Pick{Rock});
  const MatchState before = state;
  const MatchLog logBefore = log;
  EXPECT_EQ(inEnglish(apply(table, Seat::A, Pick{Paper})->reason), "Your throw is locked in.");
  EXPECT_EQ(state, before);
  EXPECT_EQ(log, logBefore);
}

TEST_F(Match, TheViewIsTheSameWhateverTheRivalHides) {
  const auto viewAgainst = [&](const Playbook& rival) {
    log.clear();
    start(rival);
    play("R");
    apply(table, Seat::A, Pick{Rock});
    return viewOf(content(), state, log, Seat::A);
  };
  EXPECT_EQ(
      viewAgainst({Strategy::PuristRock}),
      viewAgainst({Strategy::Cycler, StrategySwitch{Strategy::PuristScissors, Trigger::ReachRound, 2}}));
}

TEST_F(Match, StatisticsCountEveryThrowWithItsWins) {
  start({Strategy::PuristRock});
  play("RSPPP");
  ThrowStats stats;
  stats.add(roundsOf(log, Seat::A));
  EXPECT_EQ(stats.thrown, (ThrowCounts{{1, 3, 1}}));
  EXPECT_EQ(stats.sharePercents(), (ThrowCounts{{20, 60, 20}}));
  EXPECT_EQ(stats.winPercent(Paper), 100);
  EXPECT_EQ(stats.winPercent(Rock), 0);
  EXPECT_EQ(stats.favourite(), Paper);
  EXPECT_EQ(stats.streak, 3);
}

TEST(ThrowStats, SharesAddUpToAHundredAndEqualsHaveNoFavourite) {
  ThrowStats stats;
  EXPECT_EQ(stats.winPercent(Rock), std::nullopt);
  EXPECT_EQ(totalOf(stats.sharePercents()), 0);
  stats.thrown = {{1, 1, 1}};
  EXPECT_EQ(totalOf(stats.sharePercents()), 100);
  EXPECT_EQ(stats.favourite(), std::nullopt);
}

}  // namespace
}  // namespace srps::test::match_test
