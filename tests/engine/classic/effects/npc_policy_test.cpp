#include "classic/kit/build.h"
#include "classic/npc/offstage.h"
#include "core/random_stream.h"
#include "effect_test.h"

namespace srps::test {
namespace {

class Npc : public testing::Test {
 protected:
  void SetUp() override { t.contenders[Seat::B].playbook = {Strategy::PuristRock}; }
  void TearDown() override { t.dice.verify(); }

  std::size_t itemsHeld() { return t.other().kit.items.size(); }

  Drill t;
};

TEST_F(Npc, UsesItsOldestUsefulItemOneAThrow) {
  t.give("", "clockwork_orange project_hail_mary changed_my_mind focus_group hot_sauce padlock").playNpc("R");
  EXPECT_TRUE(t.told("Foe uses Hot Sauce."));
  t.playNpc("R");
  t.playNpc("R");
  EXPECT_EQ(itemsHeld(), 4U);
}

TEST_F(Npc, WaitsForItsPolicysMomentOrForMatchPoint) {
  t.give("", "padlock ghost_pepper threes_company");
  t.playNpc("S", {1, PowerupPolicy::OnWin});
  t.playNpc("P", {1, PowerupPolicy::OnLoss});
  EXPECT_EQ(itemsHeld(), 3U);
  t.playNpc("P", {1, PowerupPolicy::OnLoss});
  EXPECT_EQ(itemsHeld(), 2U);
  t.rolls({miss(50)}).playNpc("P", {1, PowerupPolicy::Chance});
  EXPECT_EQ(itemsHeld(), 2U);
  t.playNpc("R", {1, PowerupPolicy::OnWin});
  EXPECT_EQ(itemsHeld(), 1U);
}

TEST_F(Npc, GamblesWhenBehindOrSometimesWhenLevel) {
  t.give("", "FORTUNE.1.1").rolls({miss(30)}).playNpc("P");
  EXPECT_EQ(t.rolls({hit(75)}).playNpc("P"), Loss);
}

TEST_F(Npc, FromLevelFourStopsGamblingOnceItHasSeenACooler) {
  t.give("MIND.1.2.2", "FORTUNE.1.1.1.1").rolls({hit(30), hit(50)}).playNpc("R", {4});
  for (int round = 0; round < 4; ++round) EXPECT_EQ(t.playNpc("R", {4}), Tie);
  EXPECT_EQ(t.rolls({hit(50)}).playNpc("R", {3}), Win);
}

TEST_F(Npc, PrefersARescueToATieBreakToALossReward) {
  t.give("", "MYSTIC.1.1.2.1 MYSTIC.1.1.1 FORTUNE.1.2.1").rolls({miss(15)}).playNpc("P");
  EXPECT_TRUE(t.told("Foe uses Force Your Hand."));
  EXPECT_EQ(t.rolls({hit(90)}).playNpc("P"), Tie);
  t.playNpc("R");
  EXPECT_TRUE(t.told("Foe uses Change My Luck."));
}

TEST_F(Npc, AnswersADeclaredSkillByItsLevelWithItsBestCounter) {
  t.give("FORTUNE.1.1", "MYSTIC.1.2.1 MYSTIC.1.2.1.1");
  EXPECT_EQ(t.rolls({miss(40), hit(75)}).playNpc("S FORTUNE.1.1", {2}), Win);
  EXPECT_EQ(t.start().rolls({hit(60)}).playNpc("S FORTUNE.1.1", {3}), Loss);
  EXPECT_TRUE(t.told("Foe uses Massive Brain Fart."));
}

TEST_F(Npc, WipesOnlyWhileACooldownIsCountingAndCharmsAgainstATweak) {
  t.give("MYSTIC.1.1.1 MYSTIC.1.1", "MIND.1.2.1 FORTUNE.1.2.2.1")
      .rolls({miss(30), miss(20)})
      .playNpc("MYSTIC.1.1.1 P");
  EXPECT_FALSE(t.told("Memory Wipe"));
  t.rolls({miss(30)}).playNpc("S");
  EXPECT_TRUE(t.told("Foe uses Memory Wipe."));
  EXPECT_EQ(t.rolls({hit(30), hit(30)}).playNpc("R"), Loss);
}

TEST_F(Npc, HeedsAHintByItsLevelAndAlwaysSwitchesWithTheAmulet) {
  t.contenders[Seat::B].playbook = {Strategy::Cycler};
  EXPECT_EQ(t.give("", "focus_group").rolls({hit(65), hit(30)}).playNpc("P", {3}), Loss);
  EXPECT_EQ(t.rolls({hit(65), miss(30)}).playNpc("S", {3}), Win);
  t.other().kit = {{}, {effect("schrodingers_amulet")}};
  EXPECT_EQ(t.rolls({draws(0, 2)}).playNpc("S"), Loss);
}

TEST_F(Npc, KeepsItemsWhoseMomentHasPassed) {
  t.format = {3, 2};
  t.playOut("LLT");
  t.other().kit.items = {effect("padlock"), effect("cuckoo_clock"), effect("hot_sauce"),
                         effect("threes_company")};
  t.playNpc("R");
  EXPECT_EQ(itemsHeld(), 4U);
}

TEST_F(Npc, DodgesAGiveawayEvenWhileItHasAHint) {
  t.contenders[Seat::B].kit.running = {{effect("focus_group")}};
  EXPECT_EQ(
      t.give("dead_giveaway", "changed_my_mind").rolls({hit(65), draws(1, 2)}).playNpc("dead_giveaway R >P"),
      Loss);
}

TEST_F(Npc, WhenFullGivesUpItsOldestWorstItemForABetterOneOnly) {
  t.give("", "FORTUNE.1.2.1.2 FORTUNE.1.2 clockwork_orange changed_my_mind protein_shake")
      .rolls({hit(30), hit(25)})
      .playNpc("P");
  t.playNpc("R", {1, PowerupPolicy::OnWin});
  EXPECT_EQ(t.other().kit.items, (std::vector{effect("clockwork_orange"), effect("protein_shake"),
                                              effect("focused_focus_group")}));
}

TEST(Offstage, ABuildStartsAtThePrimaryRootAndSpendsWhatItCan) {
  Rival vera = content().roster.back();
  vera.champion.reset();
  for (int seed = 0; seed < 50; ++seed) {
    RandomStream dice(seed);
    SkillSet build;
    growBuild(content(), vera, build, 5, dice);
    EXPECT_EQ(build, skills("MYSTIC.1"));
    growBuild(content(), vera, build, 75, dice);
    EXPECT_LE(costOf(content(), build, SeatKind::Npc), 75);
    EXPECT_TRUE(purchasable(content(), treesOf(vera), build, 75, SeatKind::Npc).empty());
  }
}

TEST(Offstage, AMatchSpendsTheOldestItemWhichMayArriveRunningAndCountsTowardsAScan) {
  Kit kit{skills("MIND.1.1.1"), {effect("padlock"), effect("hot_sauce")}};
  LuckLess dice;
  wearKit(content(), kit, std::array{1, 2, 5}, dice);
  EXPECT_EQ(kit.running.at(0).effect, effect("padlock"));
  EXPECT_EQ(kit.items, (std::vector{effect("hot_sauce"), effect("changed_my_mind")}));
  EXPECT_EQ(stateOf(content(), kit, effect("MIND.1.1.1")).wait, 4);
}

}  // namespace
}  // namespace srps::test
