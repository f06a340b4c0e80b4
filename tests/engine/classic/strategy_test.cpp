#include <gmock/gmock.h>

#include "classic/strategy/strategies.h"
#include "support/careers.h"
#include "support/scripted_dice.h"

namespace srps::test::strategy_test {
namespace {

using enum Throw;

/// What the strategy throws in each round against `person`, given exactly these rolls.
std::string replay(Strategy strategy, std::string_view person, std::initializer_list<Roll> rolls = {}) {
  ScriptedDice dice;
  dice.expect(rolls);
  Sparring sparring(content().strategies, strategy, dice);
  std::string letters;
  for (const char letter : person) letters += letterOf(sparring.throwAgainst(*throwFromLetter(letter)));
  dice.verify();
  return letters;
}

TEST(Strategy, RandomDrawsEveryThrow) {
  EXPECT_EQ(replay(Strategy::Random, "RRR", {draws(Scissors), draws(Rock), draws(Paper)}), "SRP");
}

TEST(Strategy, PuristsNeverDeviate) {
  EXPECT_EQ(replay(Strategy::PuristRock, "PPPP"), "RRRR");
  EXPECT_EQ(replay(Strategy::PuristPaper, "SRPS"), "PPPP");
  EXPECT_EQ(replay(Strategy::PuristScissors, "RRPS"), "SSSS");
}

TEST(Strategy, PuristRandomDrawsOnceForEachMatch) {
  EXPECT_EQ(replay(Strategy::PuristRandom, "SSSS", {draws(Paper)}), "PPPP");
  EXPECT_EQ(replay(Strategy::PuristRandom, "SSSS", {draws(Rock)}), "RRRR");
}

TEST(Strategy, MirrorCopiesTheLastThrowEvenATiedOne) {
  EXPECT_EQ(replay(Strategy::Mirror, "RPSS", {draws(Rock)}), "RRPS");
}

TEST(Strategy, CounterBeatsTheLastThrow) {
  EXPECT_EQ(replay(Strategy::Counter, "RPSS", {draws(Rock)}), "RPSR");
}

TEST(Strategy, CyclerStartsAtRockAndStepsOnTiesToo) { EXPECT_EQ(replay(Strategy::Cycler, "RPPPP"), "RPSRP"); }

TEST(Strategy, CyclerStepsPastAThrowThatWasReplaced) {
  StrategyMemory memory;
  ScriptedDice dice;
  remember(content().strategies, memory, {Scissors, Rock, Outcome::Loss, -1});
  EXPECT_EQ(chooseThrow(content().strategies, Strategy::Cycler, memory, dice), Paper);
}

TEST(Strategy, MomentumKeepsAWinnerThroughTiesUntilItLoses) {
  // Wins with Rock, ties, loses; then draws until Scissors wins.
  EXPECT_EQ(replay(Strategy::Momentum, "SRPPPR", {draws(Rock), draws(Paper), draws(Scissors)}), "RRRPSS");
}

TEST(Strategy, TiltedCountersUntilTwoBehindAndNeverCalmsDown) {
  // Loses twice, then wins three at random, and is still random when ahead.
  EXPECT_EQ(
      replay(Strategy::Tilted, "PRSSSS", {draws(Rock), draws(Rock), draws(Rock), draws(Rock), draws(Paper)}),
      "RSRRRP");
}

TEST(Strategy, StreakerCountersRepeatsAlternationsAndCycles) {
  const std::initializer_list<Roll> opening{draws(Rock), draws(Rock), draws(Rock)};
  EXPECT_EQ(replay(Strategy::Streaker, "RPPR", opening).back(), 'S');
  EXPECT_EQ(replay(Strategy::Streaker, "PRPR", opening).back(), 'P');
  EXPECT_EQ(replay(Strategy::Streaker, "SRPR", opening).back(), 'R');
  EXPECT_EQ(replay(Strategy::Streaker, "RRPR", {draws(Rock), draws(Rock), draws(Rock), draws(Paper)}).back(),
            'P');
}

TEST(Strategy, MimicCountersTheCommonestThrowAndDrawsAmongEquals) {
  EXPECT_EQ(replay(Strategy::Mimic, "RSSP", {draws(Scissors), draws(1, 2)}), "SPRR");
}

TEST(Strategy, HistorianGrowsSurerUpToNinetyPercent) {
  EXPECT_EQ(
      replay(Strategy::Historian, "RRRRRRRR",
             {draws(Rock), miss(15), draws(Scissors), hit(30), hit(45), hit(60), hit(75), hit(90), hit(90)}),
      "RSPPPPPP");
}

TEST(Strategy, HistorianCountsEarlierMatchesOfTheTournament) {
  StrategyMemory memory;
  memory.seenEarlier[Scissors] = 4;
  ScriptedDice dice;
  dice.expect({hit(60)});
  EXPECT_EQ(chooseThrow(content().strategies, Strategy::Historian, memory, dice), Rock);
  dice.verify();
}

bool switches(Trigger trigger, int threshold, const Situation& situation) {
  StrategyMemory memory;
  ScriptedDice dice;
  return prepareStrategy({Strategy::Mirror, StrategySwitch{Strategy::Cycler, trigger, threshold}}, memory,
                         situation, dice);
}

TEST(Trigger, LosingByHoldsAtOrBeyondItsMargin) {
  EXPECT_FALSE(switches(Trigger::LosingBy, 2, {3, -1, 8}));
  EXPECT_FALSE(switches(Trigger::LosingBy, 2, {3, 2, 8}));
  EXPECT_TRUE(switches(Trigger::LosingBy, 2, {3, -2, 8}));
  EXPECT_TRUE(switches(Trigger::LosingBy, 1, {3, -2, 8}));
}

TEST(Trigger, WinningByHoldsAtOrBeyondItsMargin) {
  EXPECT_FALSE(switches(Trigger::WinningBy, 2, {3, 1, 8}));
  EXPECT_FALSE(switches(Trigger::WinningBy, 2, {3, -2, 8}));
  EXPECT_TRUE(switches(Trigger::WinningBy, 2, {3, 2, 8}));
  EXPECT_TRUE(switches(Trigger::WinningBy, 1, {3, 2, 8}));
}

TEST(Trigger, ReachRoundHoldsFromThatRound) {
  EXPECT_FALSE(switches(Trigger::ReachRound, 4, {3, 0, 8}));
  EXPECT_TRUE(switches(Trigger::ReachRound, 4, {4, 0, 8}));
  EXPECT_TRUE(switches(Trigger::ReachRound, 4, {5, 0, 8}));
}

TEST(Trigger, TournamentStageHoldsFromTheFirstThrowOfThatStageAndLaterOnes) {
  EXPECT_FALSE(switches(Trigger::TournamentStage, 8, {1, 0, 16}));
  EXPECT_TRUE(switches(Trigger::TournamentStage, 8, {1, 0, 8}));
  EXPECT_TRUE(switches(Trigger::TournamentStage, 8, {1, 0, 2}));
}

TEST(Trigger, TheSwitchIsOneWayAndPuristRandomDrawsOnEntry) {
  const Playbook playbook{Strategy::Mirror, StrategySwitch{Strategy::PuristRandom, Trigger::LosingBy, 1}};
  StrategyMemory memory;
  ScriptedDice dice;
  EXPECT_FALSE(prepareStrategy(playbook, memory, {1, 0, 8}, dice));
  dice.expect({draws(Scissors)});
  EXPECT_TRUE(prepareStrategy(playbook, memory, {2, -1, 8}, dice));
  EXPECT_FALSE(prepareStrategy(playbook, memory, {4, 1, 8}, dice));
  EXPECT_EQ(chooseThrow(content().strategies, currentStrategy(playbook, memory), memory, dice), Scissors);
  dice.verify();
}

}  // namespace
}  // namespace srps::test::strategy_test
