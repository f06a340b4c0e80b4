// What happens when effects meet. Each runs from both seats unless the two differ.
#include "classic/match/summary.h"
#include "effect_test.h"

namespace srps::test {
namespace {

class Conflict : public testing::TestWithParam<Seat> {
 protected:
  void TearDown() override { t.dice.verify(); }

  /// Mine first; seat A's rolls are made before seat B's.
  void bySeat(std::initializer_list<Roll> mine, std::initializer_list<Roll> foes) {
    t.rolls(t.isNpc() ? foes : mine).rolls(t.isNpc() ? mine : foes);
  }

  Drill t{GetParam()};
};
INSTANTIATE_TEST_SUITE_P(Seat, Conflict, testing::Values(Seat::A, Seat::B));

TEST_P(Conflict, OpposingForcedWinsMakeATieThatNobodyCanTurn) {
  EXPECT_EQ(
      t.give("fait_accompli MYSTIC.1.1", "wish_upon_a_star").play("fait_accompli R", "wish_upon_a_star P"),
      Tie);
}

TEST_P(Conflict, ASecondForcedWinOnOneSideIsRefused) {
  EXPECT_THROW(t.give("fait_accompli wish_upon_a_star").play("fait_accompli wish_upon_a_star R", "R"),
               std::logic_error);
  EXPECT_EQ(t.whyNot(t.me, "wish_upon_a_star"), "This round is already yours.");
}

TEST_P(Conflict, AForcedWinBeatsGamblesRescuesAndReplays) {
  t.give("fait_accompli fait_accompli FORTUNE.1.1", "FORTUNE.1.1 MYSTIC.1.1.2.1 mystic_pizza MIND.1.2.2");
  EXPECT_EQ(t.play("fait_accompli FORTUNE.1.1 R", "FORTUNE.1.1 P"), Win);
  EXPECT_EQ(t.play("fait_accompli R", "MYSTIC.1.1.2.1 mystic_pizza P"), Win);
  EXPECT_EQ(t.state.score[t.me], 2);
}

TEST_P(Conflict, OfTwoGamblesOnlyOneThatSucceedsAloneWins) {
  t.give("FORTUNE.1.1 MYSTIC.1.1", "FORTUNE.1.1");
  for (const auto& [mine, foes, outcome] :
       {std::tuple(hit(75), miss(75), Win), {hit(75), hit(75), Tie}, {miss(75), miss(75), Tie}}) {
    bySeat({mine}, {foes});
    EXPECT_EQ(t.start().play("FORTUNE.1.1 R", "FORTUNE.1.1 P"), outcome);
  }
}

TEST_P(Conflict, AGambleFacesTheActiveCounterThenThePassiveThenItsOwnRoll) {
  t.give("FORTUNE.1.1", "MIND.1.2.2 MIND.1.2.2.1").rolls({miss(95), miss(50), hit(75)});
  EXPECT_EQ(t.play("FORTUNE.1.1 R", "P MIND.1.2.2.1"), Win);
}

TEST_P(Conflict, ARescueStopsAGambleButNotALostTie) {
  t.give("MYSTIC.1.1.2.1", "FORTUNE.1.1 MYSTIC.1.1");
  EXPECT_EQ(t.rolls({hit(75), hit(90)}).play("MYSTIC.1.1.2.1 R", "FORTUNE.1.1 S"), Tie);
  EXPECT_EQ(t.start().rolls({hit(30)}).play("MYSTIC.1.1.2.1 R", "R"), Loss);
}

TEST_P(Conflict, AFailedActiveGivesNoPassiveRoll) {
  EXPECT_EQ(t.give("MYSTIC.1.1 MYSTIC.1.1.1").rolls({miss(90)}).play("MYSTIC.1.1.1 R", "R"), Tie);
}

TEST_P(Conflict, AnActiveConversionBeatsAPassiveOneThenLevelDecides) {
  bySeat({hit(90)}, {hit(60)});
  EXPECT_EQ(t.give("MYSTIC.1.1 MYSTIC.1.1.1", "MYSTIC.1.1.1.2").play("MYSTIC.1.1.1 R", "R"), Win);
  bySeat({hit(30)}, {hit(60)});
  EXPECT_EQ(t.play("R", "R"), Loss);
  t.own().kit.skills.add(effect("MYSTIC.1.1.1.2"));
  EXPECT_EQ(t.rolls({hit(60), hit(60)}).play("R", "R"), Tie);
}

TEST_P(Conflict, AReversalBeatsAConversionAndTwoLeaveTheTie) {
  bySeat({hit(30)}, {hit(90)});
  t.give("MYSTIC.1.1 FORTUNE.1.2.2.1", "MYSTIC.1.1 MYSTIC.1.1.1.1 FORTUNE.1.2.2.1");
  EXPECT_EQ(t.play("R FORTUNE.1.2.2.1", "MYSTIC.1.1.1.1 R"), Win);
  EXPECT_EQ(t.start().rolls({hit(30), hit(30)}).play("R FORTUNE.1.2.2.1", "R FORTUNE.1.2.2.1"), Tie);
}

TEST_P(Conflict, AHailMaryRefundsTheRoundAndSuspendsPassives) {
  t.give("project_hail_mary fait_accompli FORTUNE.1.1", "MYSTIC.1.1 hot_sauce")
      .rolls({draws(Rock), draws(Rock)});
  EXPECT_EQ(t.play("fait_accompli FORTUNE.1.1 R project_hail_mary", "hot_sauce R"), Tie);
  EXPECT_EQ(t.own().kit.items, std::vector{effect("fait_accompli")});
  EXPECT_EQ(t.wait(t.me, "FORTUNE.1.1"), 0);
  EXPECT_EQ(t.other().kit.running.size(), 1U);
}

TEST(ConflictOfHailMarys, WhoeverWinsTheThrowTakesTheMatchWithNoDrops) {
  Drill t;
  ScriptedDice noDrops;
  t.dropDice = &noDrops;
  t.give("project_hail_mary", "project_hail_mary").rolls({draws(Rock), draws(Paper), draws(Rock)});
  EXPECT_EQ(t.play("project_hail_mary R", "project_hail_mary R"), Loss);
  EXPECT_EQ(t.state.phase, MatchPhase::Over);
}

TEST_P(Conflict, TheHigherBrainFartWinsAndEqualsCancelWithoutPenalty) {
  t.give("MYSTIC.1.2.1 MYSTIC.1.2.1.1", "MYSTIC.1.2.1 MYSTIC.1.2").play("MYSTIC.1.2.1 R", "MYSTIC.1.2.1 R");
  EXPECT_EQ(t.wait(t.me, "MYSTIC.1.2.1"), 2);
  EXPECT_EQ(t.wait(t.foe, "MYSTIC.1.2.1"), 2);
  t.start().play("MYSTIC.1.2.1.1 R", "MYSTIC.1.2.1 R");
  EXPECT_EQ(t.wait(t.me, "MYSTIC.1.2.1.1"), 2);
  EXPECT_EQ(t.wait(t.foe, "MYSTIC.1.2.1"), 5);
}

TEST_P(Conflict, ABrainFartComesBeforeAReverseCard) {
  EXPECT_EQ(t.give("MYSTIC.1.2 MYSTIC.1.2.1", "FORTUNE.1.1").play("R MYSTIC.1.2.1", "FORTUNE.1.1 S"), Win);
}

TEST(ConflictOfInstants, ACancelledScanIsJustSpent) {
  Drill t;
  t.give("MIND.1.1.1", "MYSTIC.1.2.1").play("MIND.1.1.1 R", "R !MYSTIC.1.2.1");
  EXPECT_FALSE(t.told("Read:"));
  EXPECT_EQ(t.wait(t.me, "MIND.1.1.1"), 5);
}

TEST_P(Conflict, AStolenGambleKeepsItsOddsSkipsCountersAndCanFail) {
  t.give("MYSTIC.1.2", "FORTUNE.1.1 FORTUNE.1.1.1 MIND.1.2.2 MYSTIC.1.2");
  EXPECT_EQ(t.rolls({hit(25), hit(85)}).play("R", "FORTUNE.1.1 P"), Win);
  EXPECT_EQ(t.start().rolls({hit(25), miss(85)}).play("R", "FORTUNE.1.1 S"), Loss);
}

TEST_P(Conflict, AThiefKeepsItsOwnSlotAndAStolenCounterFizzles) {
  EXPECT_EQ(t.give("MYSTIC.1.2 FORTUNE.1.1", "MIND.1.2.2.1")
                .rolls({hit(25), hit(75)})
                .play("FORTUNE.1.1 R", "P MIND.1.2.2.1"),
            Win);
}

TEST(ConflictOfInstants, AStolenReadOrWipeWorksInTheThiefsVersion) {
  Drill scan;
  scan.give("MIND.1.1.1", "MYSTIC.1.2").playOut("T");
  EXPECT_EQ(scan.rolls({hit(25), hit(50)}).play("MIND.1.1.1 R", "R"), Loss);

  Drill wipe;
  wipe.contenders[Seat::B].playbook = {Strategy::Cycler};
  wipe.give("MYSTIC.1.2", "MIND.1.2.1").playOut("T");
  EXPECT_EQ(wipe.rolls({hit(25), draws(0, 2)}).play("P", "MIND.1.2.1 S"), Win);
}

TEST_P(Conflict, ABamboozledItemRunsForTheThiefAndIsNotStolenBack) {
  t.give("MYSTIC.1.2.1.2", "MYSTIC.1.2.1.2 padlock").rolls({hit(25)}).play("R", "padlock R");
  EXPECT_EQ(t.own().kit.running.at(0).effect, effect("padlock"));
  EXPECT_TRUE(t.other().kit.running.empty());
}

TEST(Bamboozle, SparesJessiesItemsAndHandsOverAChangeOfThrow) {
  Drill t;
  t.give("the_jessie_special MYSTIC.1.2.1.2", "MYSTIC.1.2.1.2 changed_my_mind");
  EXPECT_EQ(t.play("the_jessie_special R", "P"), Win);
  EXPECT_EQ(t.rolls({hit(25)}).play("R >S", "changed_my_mind P"), Win);
}

TEST_P(Conflict, AStolenRestartFiresOnlyIfTheThiefTrails) {
  t.give("MYSTIC.1.2.1.2", "cosmic_insurance_policy cosmic_insurance_policy").playOut("W");
  t.rolls({hit(25)}).play("R", "cosmic_insurance_policy P");
  t.playOut("L");
  EXPECT_EQ(t.state.decidedRounds(), 3);
  t.rolls({hit(25)}).play(t.isNpc() ? "R R" : "R", "cosmic_insurance_policy R");
  EXPECT_EQ(t.state.score, Score());
}

TEST_P(Conflict, OnlyTheLosersPizzaFiresAndItCoversALostGamble) {
  t.give("mystic_pizza FORTUNE.1.1", "mystic_pizza")
      .rolls({miss(75)})
      .play("mystic_pizza FORTUNE.1.1 R", "mystic_pizza S");
  EXPECT_TRUE(t.told("Me eats the evidence.") && !t.told("Foe eats"));
  EXPECT_EQ(t.state.score, Score());
}

TEST_P(Conflict, TheLastScrambleStandsAndHintsDescribeIt) {
  t.give("dizzy_spell dead_giveaway", "fortune_cookie").rolls({draws(Rock), draws(Scissors)});
  EXPECT_EQ(t.play("P dead_giveaway dizzy_spell >R", "fortune_cookie P"), Win);
  EXPECT_TRUE(t.told("they picked Rock") && t.told("they picked Scissors"));
}

TEST_P(Conflict, ATellIsWithdrawnWhenThePickIsRedrawn) {
  t.give("reading_glasses dizzy_spell")
      .rolls({hit(15), draws(Rock), miss(15)})
      .play("reading_glasses R dizzy_spell", "P");
  EXPECT_TRUE(t.told("earlier hints are void"));
}

TEST_P(Conflict, TwoCuckooClocksSlowBothSidesAlike) {
  t.give("cuckoo_clock MYSTIC.1.1.1", "cuckoo_clock MYSTIC.1.1.1").play("cuckoo_clock R", "cuckoo_clock R");
  t.playOut("TT");
  EXPECT_EQ(t.wait(t.me, "MYSTIC.1.1.1"), 1);
}

TEST_P(Conflict, ASideRestartsAMatchOnlyOnce) {
  t.give("cosmic_insurance_policy cosmic_insurance_policy").playOut("L");
  t.play("cosmic_insurance_policy R", t.isNpc() ? "P" : "P P");
  EXPECT_EQ(t.whyNot(t.me, "cosmic_insurance_policy"), "You can restart a match only once.");
}

TEST(Hints, APhantomLeavesAPickThatHasBeenSeen) {
  Drill t;
  t.give("MYSTIC.1.2.2.1 dead_giveaway", "MIND.1.1").playOut("T");
  EXPECT_EQ(t.rolls({hit(10)}).play("MYSTIC.1.2.2.1 R dead_giveaway >S", "R"), Win);
}

TEST(Hints, HomeworkKeepsUpWithAWipe) {
  Drill t;
  t.contenders[Seat::B].playbook = {Strategy::Cycler,
                                    StrategySwitch{Strategy::Mimic, Trigger::TournamentStage, 8}};
  t.give("jessie_did_her_homework MIND.1.2.1")
      .rolls({hit(99), draws(0, 2), hit(99)})
      .play("jessie_did_her_homework MIND.1.2.1 R", "R");
  EXPECT_TRUE(roundsOf(t.log, t.me).size() == 1 && t.told("Read: Cycler"));
  EXPECT_EQ(t.log.back().as<StrategyRead>(), nullptr);
}

TEST_P(Conflict, OneActiveARoundButAnyNumberOfItems) {
  t.give("MYSTIC.1.1.1 FORTUNE.1.2.1 hot_sauce padlock");
  EXPECT_THROW(t.play("hot_sauce padlock MYSTIC.1.1.1 R FORTUNE.1.2.1", "S"), std::logic_error);
  EXPECT_EQ(t.own().kit.running.size(), 2U);
  EXPECT_EQ(t.whyNot(t.me, "FORTUNE.1.2.1"), "You can use only one active skill a round.");
}

}  // namespace
}  // namespace srps::test
