// One test for each ring, named after its id. records_test.cpp fails if one is missing.
#include <gmock/gmock.h>

#include "support/circuit.h"

namespace srps::circuit::test::rings_test {
namespace {

using enum Primitive;

TEST(CircuitRing, Fire) {
  Spar t({.left = "fire"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, fire 4");
  EXPECT_EQ(t.conditionsOf(foe), "burning 3");
  EXPECT_EQ(t.lifeOf(foe), 91);
}

TEST(CircuitRing, Water) {
  Spar t({.left = "water", .right = "water"});
  EXPECT_EQ(t.me().fighter().blueShield, 4);
  t.afflict(me, "poisoned");
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, water 6");
  EXPECT_EQ(t.conditionsOf(me), "");
  EXPECT_EQ(t.lifeOf(me), 100);
}

TEST(CircuitRing, WaterSpendsNoCountdownOnAGuardWithNothingToWash) {
  Spar t({.right = "water"});
  t.guard();
  EXPECT_EQ(t.me().footing.waits[Side::Right][0], 0);
}

TEST(CircuitRing, Earth) {
  Spar t({.right = "earth:2"});
  t.me().fighter().redShield = 0;
  t.me().fighter().blueShield = 2;
  t.guard();
  EXPECT_EQ(t.did(Heal), "earth 3, earth 1") << "no shield is raised past its size";
  EXPECT_EQ(t.me().fighter().redShield, 1);
}

TEST(CircuitRing, Wind) {
  Spar t({.right = "wind", .foeLeft = "fire"});
  t.guard({hit(8)});
  EXPECT_EQ(t.lifeOf(me), 100);
  EXPECT_EQ(t.conditionsOf(me), "") << "the riders of a strike that is dodged miss too";
  EXPECT_TRUE(canDash(t.view(), me));
  t.play("Sr!", "Rp");
  EXPECT_EQ(t.lifeOf(me), 100);
  EXPECT_TRUE(checkKeep(t.view(), me, {Side::Left, true}));
  t.play("pR", "Sp", {die(3, 4)});
  EXPECT_EQ(t.hits(), "bare_hand 2, wind 3");
}

TEST(CircuitRing, Lightning) {
  Spar t({.left = "lightning"});
  t.strike({hit(30)});
  EXPECT_EQ(t.hits(), "bare_hand 2, lightning 14");
}

TEST(CircuitRing, Ice) {
  Spar t({.left = "ice"});
  t.foe().footing.waits[Side::Left][0] = 2;
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, ice 6");
  EXPECT_EQ(t.conditionsOf(foe), "chilled 1");
  EXPECT_EQ(t.foe().footing.waits[Side::Left][0], 2);
}

TEST(CircuitRing, Light) {
  Spar t({.left = "light", .foeLeft = "shield:3"});
  t.strike();
  EXPECT_EQ(t.foe().fighter().redShield, 12 - 2 - 6);
  EXPECT_EQ(t.conditionsOf(foe), "off_balance 1");
  EXPECT_EQ(t.lifeOf(foe), 93);
}

TEST(CircuitRing, Shadow) {
  Spar level({.left = "shadow"});
  level.strike();
  EXPECT_EQ(level.hits(), "bare_hand 2, shadow 5");
  Spar behind({.left = "shadow"});
  behind.me().fighter().life = 99;
  behind.strike();
  EXPECT_EQ(behind.hits(), "bare_hand 2, shadow 5, shadow 5");
}

TEST(CircuitRing, Plant) {
  Spar t({.left = "plant", .right = "plant"});
  t.me().fighter().life = 50;
  t.play("Pr", "Rs");
  EXPECT_EQ(t.lifeOf(me), 54);
  EXPECT_EQ(t.conditionsOf(foe), "poisoned 2");
}

TEST(CircuitRing, Metal) {
  Spar t({.right = "metal:3", .foeLeft = "water"});
  t.guard();
  EXPECT_EQ(t.lifeOf(me), 100 - 1 - 2) << "armour leaves each hit at least 1";
}

TEST(CircuitRing, Spirit) {
  Spar t({.left = "spirit"});
  t.me().graveyard = 10;
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, spirit 3, spirit 3");
}

TEST(CircuitRing, Ether) {
  Spar t({.left = "ether - light", .foeLeft = "water:5", .foe = "wisp"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, ether 6, light 7") << "the wisp is otherwise immune to light";
  EXPECT_EQ(t.lifeOf(foe), 100 - 2 - 6);
}

TEST(CircuitRing, Gravity) {
  Spar t({.left = "gravity"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, gravity 8");
  EXPECT_EQ(pinnedHand(t.view(), foe), Side::Left);
}

TEST(CircuitRing, Time) {
  Spar t({.left = "time explosion", .right = "time"});
  t.strike();
  EXPECT_EQ(t.me().footing.waits[Side::Left][1], 2) << "5 / 1.8 is 3 rounds, less this one";
  t.me().footing.waits[Side::Right][0] = 0;
  t.guard();
  EXPECT_EQ(t.me().footing.waits[Side::Left][1], 0);
}

TEST(CircuitRing, Sound) {
  Spar t({.left = "sound", .crew = 3});
  t.strike();
  EXPECT_EQ(t.lifeOf(foe, 0), 92);
  EXPECT_EQ(t.lifeOf(foe, 1), 94);
  EXPECT_EQ(t.lifeOf(foe, 2), 94);
}

TEST(CircuitRing, Projectile) {
  Spar t({.right = "projectile"});
  t.guard({die(5)});
  EXPECT_EQ(t.hits(), "projectile 5");
}

TEST(CircuitRing, Sword) {
  Spar t({.left = "sword"});
  t.strike({die(4, 4), die(2, 4)});
  EXPECT_EQ(t.hits(), "bare_hand 2, sword 7");
}

TEST(CircuitRing, Shield) {
  Spar t({.right = "shield", .foeLeft = "water"});
  t.me().fighter().redShield = 0;
  t.guard();
  EXPECT_EQ(t.me().fighter().redShield, 3);
  EXPECT_EQ(t.lifeOf(me), 94) << "a red shield stops no spell";
}

TEST(CircuitRing, Reflect) {
  Spar t({.right = "reflect", .foeLeft = "water:3", .foeRight = "reflect"});
  t.guard();
  EXPECT_EQ(t.did(Damage), "reflect 18");
  EXPECT_EQ(t.did(Damage, foe), "") << "what was triggered triggers nothing";
}

TEST(CircuitRing, Pierce) {
  Spar t({.left = "pierce", .foeLeft = "shield:5"});
  t.strike({die(6)});
  EXPECT_EQ(t.lifeOf(foe), 94);
  EXPECT_EQ(t.conditionsOf(foe), "bleeding 1");
}

TEST(CircuitRing, Chain) {
  Spar t({.left = "shield chain shield", .crew = 2});
  t.strike({die(4, 4)});
  EXPECT_THAT(t.hits(), testing::HasSubstr("chain 4, chain 2, chain 3, chain 2"));
  EXPECT_EQ(t.lifeOf(foe, 1), 96);
}

TEST(CircuitRing, Explosion) {
  Spar t({.left = "explosion", .crew = 2});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, explosion 9, explosion 5");
  EXPECT_EQ(t.conditionsOf(foe), "stunned 1");
}

TEST(CircuitRing, Magnet) {
  Spar t({.left = "magnet"});
  t.play("Rp", "Rp", {die(1, 10)});
  for (int win = 0; win < 3; ++win) t.strike({die(1, 10), hit(15)});
  t.strike({die(1, 10)});
  EXPECT_EQ(t.me().gems, 3) << "a clash and a fourth win pay nothing";
}

TEST(CircuitRing, Speed) {
  Spar t({.left = "speed - gravity"});
  t.strike({hit(15)});
  EXPECT_EQ(t.hits(), "bare_hand 4, gravity 8");
  EXPECT_EQ(t.me().footing.waits[Side::Left][2], 1) << "3 / 1.5 is 2 rounds, less this one";
}

TEST(CircuitRing, Power) {
  Spar t({.left = "power - gravity"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, gravity 9");
}

TEST(CircuitRing, Delay) {
  Spar t({.left = "delay - gravity:5"});
  t.strike();
  EXPECT_EQ(t.did(Supply), "delay 9");
  t.me().footing.winded.reset();
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, delay 11");
}

TEST(CircuitRing, DelayIsNotMultipliedTwiceByPowerOrStance) {
  Spar t({.left = "delay power:5"});
  t.me().footing.charges[Side::Left][0] = 100;
  t.play("Sr", "Pr");
  EXPECT_THAT(t.hits(), testing::HasSubstr("delay 120"));
}

TEST(CircuitRing, Rewind) {
  Spar t({.right = "rewind", .foeLeft = "water:3"});
  t.guard();
  EXPECT_EQ(t.lifeOf(me), 100 - 14 + 6);
}

TEST(CircuitRing, Luck) {
  Spar t({.left = "luck", .right = "luck"});
  t.play("Rp", "Rp", {hit(20), miss(5)});
  EXPECT_EQ(t.hits(), "bare_hand 4");
  EXPECT_EQ(t.lifeOf(me), 98);
}

TEST(CircuitRing, Random) {
  Spar t({.left = "random"});
  t.strike({die(8, 8), draws(3, 4)});
  EXPECT_EQ(t.hits(), "bare_hand 2, random 8");
  EXPECT_EQ(t.conditionsOf(foe), "stunned 1");
}

TEST(CircuitRing, Vampire) {
  Spar t({.left = "vampire - gravity:5"});
  t.me().fighter().life = 50;
  t.strike({die(6)});
  EXPECT_EQ(t.lifeOf(me), 53) << "only its own hit heals";
}

TEST(CircuitRing, Signet) {
  Spar t({.left = "gravity - - - - - - - - - - - - - - signet"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, gravity 9");
}

TEST(CircuitRing, Bracer) {
  Spar t({.right = "- - - - - - - - - - - - - - bracer"});
  t.guard();
  EXPECT_EQ(t.lifeOf(me), 99);
}

TEST(CircuitRing, Metronome) {
  Spar t({.left = "explosion - - - - - - - - - - - - - metronome"});
  t.strike({miss(10)});
  EXPECT_EQ(t.me().footing.waits[Side::Left][0], 3);
}

TEST(CircuitRing, Bellows) {
  Spar t({.left = "explosion:3 - - - - - - - - - - - - - bellows"});
  t.me().footing.winded = Side::Left;
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 1, explosion 12");
}

}  // namespace
}  // namespace srps::circuit::test::rings_test
