// One test for each condition, temper, gild and boss's rule, named after its id.
#include <gmock/gmock.h>

#include "circuit/bout/foe.h"
#include "support/circuit.h"

namespace srps::circuit::test::abilities_test {
namespace {

using enum Primitive;
using enum Side;

TEST(CircuitCondition, Burning) {
  Spar t({.left = "earth"});
  t.afflict(me, "burning", 3);
  for (const int life : {97, 94, 94}) {
    t.strike();
    EXPECT_EQ(t.lifeOf(me), life);
  }
}

TEST(CircuitCondition, Bleeding) {
  Spar t({});
  t.afflict(foe, "bleeding", 5);
  t.guard();
  EXPECT_EQ(t.lifeOf(foe), 95);
  t.strike();
  EXPECT_EQ(t.did(Damage, foe), "");
}

TEST(CircuitCondition, Poisoned) {
  Spar t({});
  t.afflict(me, "poisoned", 1);
  t.afflict(me, "poisoned", 2);
  for (int round = 0; round < 6; ++round) t.strike();
  EXPECT_EQ(t.lifeOf(me), 82);
}

TEST(CircuitCondition, Stunned) {
  Spar t({.foeRight = "gravity"});
  t.afflict(foe, "stunned", 2);
  t.strike();
  t.play("Sr", "pR");
  EXPECT_EQ(t.hits(foe), "bare_hand 1, gravity 4");
  EXPECT_EQ(t.conditionsOf(foe), "");
}

TEST(CircuitCondition, AStunFromAClashWaitsForTheNextStrike) {
  Spar t({.left = "explosion"});
  t.play("Rp", "Rp");
  EXPECT_EQ(t.hits(foe), "bare_hand 2");
  EXPECT_EQ(t.conditionsOf(foe), "stunned 1");
}

TEST(CircuitCondition, OffBalance) {
  Spar t({.right = "metal projectile"});
  t.afflict(me, "off_balance");
  t.guard();
  EXPECT_EQ(t.lifeOf(me), 98);
  EXPECT_EQ(t.hits(), "");
}

TEST(CircuitCondition, Chilled) {
  Spar t({.left = "explosion:3"});
  t.afflict(me, "chilled");
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, explosion 15");
  EXPECT_EQ(t.me().footing.waits[Left][0], 7) << "5 / 0.7 is 8 rounds, less this one";
}

TEST(CircuitCondition, Pinned) {
  Spar t({.foeLeft = "gravity"});
  t.guard();
  EXPECT_EQ(legalSigns(t.view(), me).size(), 2);
  EXPECT_TRUE(checkSigns(t.view(), me, {{Throw::Rock, Throw::Scissors}}));
  t.guard();
  EXPECT_EQ(legalSigns(t.view(), me).size(), 6);
}

TEST(CircuitCondition, Stoked) {
  Spar t({.left = "water:5"});
  t.afflict(me, "stoked", 5);
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 3, water 36");
  EXPECT_EQ(t.conditionsOf(me), "stoked 5") << "a boon is not washed off";
}

TEST(CircuitTemper, Hothead) {
  Spar t({.foeRight = "gravity", .foe = "cinder_imp"});
  t.show("rp", "pr");
  EXPECT_EQ(leaningOf(t.view()), Right);
  srps::test::ScriptedDice dice;
  dice.expect({miss(20), hit(20)});
  EXPECT_EQ(chooseKeep(t.view(), dice).hand, Right);
  EXPECT_EQ(chooseKeep(t.view(), dice).hand, Left) << "one time in five it keeps the other";
  t.foe().footing.waits[Right][0] = 1;
  EXPECT_EQ(leaningOf(t.view()), Left) << "equal choices go to the left";
}

TEST(CircuitTemper, Cautious) {
  Spar t({.foeLeft = "gravity:5", .foe = "anvil_head"});
  t.show("rs", "sr");
  EXPECT_EQ(leaningOf(t.view()), Right) << "its Rock cannot lose";
}

TEST(CircuitTemper, Southpaw) {
  Spar t({.foeRight = "gravity:5", .foe = "slag_pup"});
  t.show("rs", "sr");
  EXPECT_EQ(chanceOfLeft(t.view()), Chance::percent(80));
}

TEST(CircuitTemper, Copycat) {
  Spar t({.foeLeft = "sword", .foe = "kelp_kid"});
  t.strike();
  t.show("rs", "pr");
  EXPECT_EQ(leaningOf(t.view()), Right);
  t.show("rs", "ps");
  EXPECT_EQ(leaningOf(t.view()), Left) << "without that sign it hits hardest";
}

TEST(CircuitTemper, Vengeful) {
  Spar t({.foeLeft = "sword", .foe = "magma_toad"});
  t.show("rs", "sp");
  EXPECT_EQ(leaningOf(t.view()), Left);
  t.strike();
  EXPECT_EQ(leaningOf(t.view()), Right) << "Paper beats the Rock that hurt it";
}

TEST(CircuitTemper, Mastermind) {
  // For the boss, Paper gives +2 against Rock and -3 against Scissors, and Rock 0 and +2: it mixes 2 to 5.
  Spar t({.foe = "admiral_undertow"});
  t.show("rs", "pr");
  EXPECT_EQ(leaningOf(t.view()), std::nullopt);
  EXPECT_EQ(chanceOfLeft(t.view()).inPercent(), 21);
  t.me().kept[Throw::Rock] = 5;
  EXPECT_EQ(chanceOfLeft(t.view()).inPercent(), 46) << "it leans against a habit of Rock";
}

TEST(CircuitTell, GivesAwayWhatTheRankDoes) {
  const Signs signs{{Throw::Paper, Throw::Scissors}};
  EXPECT_EQ(tellOf(Spar({.foe = "anvil_head"}).view(), signs), (Tell{{{Throw::Paper, std::nullopt}}, {}}));
  EXPECT_EQ(tellOf(Spar({.foe = "glassblower"}).view(), signs), (Tell{{}, Throw::Scissors}));
  EXPECT_EQ(tellOf(Spar({.foe = "runner_up"}).view(), signs), Tell());
}

TEST(CircuitGild, Mighty) {
  Spar t({.left = "shield:1:mighty - gravity"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, gravity 10");
}

TEST(CircuitGild, Keen) {
  Spar t({.left = "gravity:1:keen"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, gravity 16");
}

TEST(CircuitGild, Thirsty) {
  Spar t({.left = "explosion:1:thirsty"});
  t.me().fighter().life = 50;
  t.strike();
  EXPECT_EQ(t.lifeOf(me), 52);
}

TEST(CircuitBoss, Eruption) {
  Spar t({.right = "shield", .foe = "madame_caldera"});
  for (const int life : {100, 100, 96, 96}) {
    t.strike();
    EXPECT_EQ(t.lifeOf(me), life);
  }
}

TEST(CircuitBoss, HighTide) {
  Spar t({.foe = "admiral_undertow"});
  t.state.round = 3;
  t.foe().fighter().life = 50;
  t.afflict(foe, "poisoned", 9);
  t.strike();
  EXPECT_EQ(t.lifeOf(foe), 50 - 2 + 4) << "8% of the 52 that he lacks";
  EXPECT_EQ(t.conditionsOf(me), "off_balance 1");
}

TEST(CircuitBoss, SoClose) {
  Spar t({.foe = "runner_up"});
  t.strike();
  t.guard();
  t.strike();
  EXPECT_EQ(t.conditionsOf(foe), "stoked 2");
}

}  // namespace
}  // namespace srps::circuit::test::abilities_test
