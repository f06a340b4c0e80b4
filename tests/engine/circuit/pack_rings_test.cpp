// As rings_test.cpp, for the rings of packs and quests, and those that join the hands.
#include <gmock/gmock.h>

#include "circuit/bout/preview.h"
#include "core/text.h"
#include "support/circuit_runs.h"

namespace srps::circuit::test::pack_rings_test {
namespace {

using enum Primitive;

TEST(CircuitRing, Tether) {
  const std::string thumb = "- - - - - - - - - - - - - - ";
  Spar both({.left = thumb + "tether", .right = thumb + "tether signet:5"});
  both.strike();
  EXPECT_EQ(both.hits(), "bare_hand 4");
  Spar one({.left = thumb + "tether", .right = thumb + "- signet:5"});
  one.strike();
  EXPECT_EQ(one.hits(), "bare_hand 2");
}

TEST(CircuitRing, Mirror) {
  Spar t({.left = "- - - - - - - - - - - - - - mirror", .right = "pact"});
  for (int round = 1; round <= 5; ++round) {
    t.strike();
    EXPECT_EQ(t.hits().find("pact") != std::string::npos, round == 1 || round == 5) << round;
  }
}

TEST(CircuitRing, Chalice) {
  Spar t({.right = "chalice:2"});
  t.strike();
  EXPECT_EQ(t.did(Damage), "rule 3");
  EXPECT_EQ(t.lifeOf(me), 100);
}

TEST(CircuitRing, Moss) {
  Spar t({.left = "moss", .right = "moss"});
  t.guard();
  EXPECT_EQ(t.did(Heal), "moss 2");
}

TEST(CircuitRing, Transfusion) {
  Spar t({.left = "transfusion:3"});
  t.me().fighter().life = 50;
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, transfusion 10");
  EXPECT_EQ(t.lifeOf(me), 50 - 1 + 3);
}

TEST(CircuitRing, Pact) {
  Spar t({.left = "pact"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, pact 11");
  EXPECT_EQ(t.me().fighter().ceiling, 99);
}

TEST(CircuitRing, Scar) {
  Spar t({.left = "scar"});
  t.me().fighter().life = 30;
  t.strike({die(1, 4)});
  EXPECT_EQ(t.hits(), "bare_hand 2, scar 1, scar 7");
}

TEST(CircuitRing, Knell) {
  Spar t({.left = "knell", .crew = 2});
  t.foe().fighter().life = 1;
  t.strike();
  EXPECT_EQ(t.lifeOf(foe, 1), 93);
  EXPECT_EQ(t.conditionsOf(me), "stoked 1");
}

TEST(CircuitRing, Scythe) {
  Spar t({.left = "scythe"});
  t.foe().fighter().life = 17;
  t.strike({die(2, 8)});
  EXPECT_EQ(t.lifeOf(foe), 13);
  t.strike({die(1, 8)});
  EXPECT_EQ(t.lifeOf(foe), 0);
}

TEST(CircuitRing, Lily) {
  Spar t({.left = "lily"});
  t.foe().fighter().life = 1;
  t.me().fighter().life = 50;
  t.strike();
  EXPECT_EQ(t.lifeOf(me), 56);
}

TEST(CircuitRing, Phoenix) {
  Spar t({.left = "phoenix:2"});
  t.me().fighter().life = 1;
  t.show("Sr", "Rp");
  EXPECT_TRUE(cellOf(t.view(), me, {}, Side::Left).falls) << "the table warns of it";
  t.guard();
  EXPECT_EQ(t.lifeOf(me), 18);
  t.me().fighter().life = 1;
  t.guard();
  EXPECT_TRUE(t.state.isOver());
}

TEST(CircuitRing, Cinder) {
  Spar t({.left = "cinder"});
  t.me().fighter().life = 50;
  t.strike();
  EXPECT_EQ(t.conditionsOf(foe), "burning 4");
}

TEST(CircuitRing, Fang) {
  Spar t({.left = "fang"});
  t.strike({die(5)});
  EXPECT_EQ(t.hits(), "bare_hand 2, fang 5");
  EXPECT_EQ(t.conditionsOf(foe), "poisoned 2");
}

TEST(CircuitRing, Plague) {
  Spar t({.left = "plague"});
  t.afflict(foe, "chilled");
  t.afflict(foe, "poisoned");
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, plague 3, plague 6");
}

TEST(CircuitRing, Nettle) {
  Spar t({.right = "nettle"});
  t.guard();
  EXPECT_EQ(t.conditionsOf(foe), "poisoned 2");
}

TEST(CircuitRing, Rampart) {
  Spar t({.left = "rampart"});
  t.me().fighter().redShield = 50;
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, rampart 9");
}

TEST(CircuitRing, Anchor) {
  Spar t({.right = "anchor", .foeLeft = "water"});
  t.guard();
  EXPECT_EQ(t.lifeOf(me), 100 - 1 - 3);
}

TEST(CircuitRing, Cymbal) {
  Spar t({.left = "cymbal"});
  t.play("Rp", "Rp", {die(1)});
  EXPECT_EQ(t.hits(), "bare_hand 2, cymbal 1, cymbal 7");
}

TEST(CircuitRing, Feint) {
  EXPECT_EQ(planFor("feint:2", Throw::Rock).traits[Trait::Stamina], 23);
  Spar t({.right = "feint"});
  t.guard({hit(8)});
  EXPECT_EQ(t.lifeOf(me), 100);
}

TEST(CircuitRing, Banner) {
  Spar t({.left = "banner"});
  t.play("Rp", "Rp", {die(1, 8)});
  EXPECT_EQ(t.conditionsOf(me), "");
  t.strike({die(1, 8)});
  EXPECT_EQ(t.conditionsOf(me), "stoked 1");
}

TEST(CircuitRing, Compass) {
  Spar t({.left = "compass pact"});
  t.foresee("Rp", "Sp");
  EXPECT_THAT(t.hits(), testing::HasSubstr("pact 15"));
}

TEST(CircuitRing, Lantern) {
  Spar t({.left = "lantern"});
  t.state.round = 6;
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, lantern 12");
}

TEST(CircuitRing, Crown) {
  Spar t({.left = "crown:5"});
  t.strike({hit(28)});
  EXPECT_EQ(t.hits(), "bare_hand 5");
}

TEST(CircuitRing, Knot) {
  Spar t({.left = "delay knot delay"});
  t.strike();
  EXPECT_THAT(t.hits(), testing::HasSubstr("knot 6"));
}

TEST(CircuitRing, Whistle) {
  Spar t({.left = "whistle"});
  t.strike({die(8, 8)});
  EXPECT_EQ(t.hits(), "bare_hand 2, whistle 8");
  EXPECT_EQ(t.conditionsOf(foe), "stunned 1");
}

TEST(CircuitCondition, Cut) {
  Spar t({.right = "moss:5"});
  t.afflict(me, "cut");
  t.guard();
  EXPECT_EQ(t.lifeOf(me), 98);
}

TEST(CircuitCondition, Patient) {
  Spar t({.left = "pact"});
  t.afflict(me, "patient");
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 1, pact 1");
  EXPECT_EQ(t.conditionsOf(me), "");
}

/// What the fusion itself grants: to the ring's neighbour or the ring, to its hand, or to its wearer.
std::string traitOfFusion(const std::string& ring) {
  std::vector<Contribution> all;
  planFor(ring + " sword", Throw::Rock, &all);
  std::erase_if(all, [](const Contribution& each) { return !each.from->key.starts_with("fusion/"); });
  if (!all.empty()) return concat(all[0].knuckle, " ", nameOf(all[0].trait), " ", all[0].amount);
  const Traits fused = wearersTraits(content(), {{handOf(ring), {}}});
  std::string apart = ring;
  apart[apart.find('+')] = ' ';
  const Traits unfused = wearersTraits(content(), {{handOf(apart), {}}});
  for (const Trait trait : every<Trait>()) {
    if (fused[trait] != unfused[trait])
      return concat("wearer ", nameOf(trait), " ", fused[trait] - unfused[trait]);
  }
  return "";
}

TEST(CircuitFusion, Sunblade) { EXPECT_EQ(traitOfFusion("sword+fire"), "0 crit 40"); }

TEST(CircuitFusion, Glacier) { EXPECT_EQ(traitOfFusion("water+ice"), "wearer blueShield 12"); }

TEST(CircuitFusion, Overcharge) { EXPECT_EQ(traitOfFusion("lightning+speed"), "0 speed 150"); }

TEST(CircuitFusion, Aegis) { EXPECT_EQ(traitOfFusion("shield+reflect"), "-1 armour 3"); }

TEST(CircuitFusion, Nosferatu) { EXPECT_EQ(traitOfFusion("shadow+vampire"), "0 leech 20"); }

TEST(CircuitFusion, Mortar) { EXPECT_EQ(traitOfFusion("explosion+projectile"), "0 spread 100"); }

TEST(CircuitFusion, WildCard) { EXPECT_EQ(traitOfFusion("luck+random"), "0 power 80"); }

TEST(CircuitFusion, Lodestone) { EXPECT_EQ(traitOfFusion("earth+metal"), "wearer redShield 12"); }

TEST(CircuitFusion, Starlight) { EXPECT_EQ(traitOfFusion("light+ether"), "-1 pierce 60"); }

TEST(CircuitFusion, Evergreen) { EXPECT_EQ(traitOfFusion("plant+rewind"), "wearer mending 40"); }

TEST(CircuitFusion, Singularity) { EXPECT_EQ(traitOfFusion("gravity+time"), "1 power 35"); }

TEST(CircuitFusion, Needlestorm) { EXPECT_EQ(traitOfFusion("wind+pierce"), "-1 stamina 30"); }

TEST(CircuitFusion, WreckingBall) { EXPECT_EQ(traitOfFusion("chain+magnet"), "0 power 60"); }

TEST(CircuitFusion, FiresAsBothPairsAsEitherAndWaitsTheLongerCountdown) {
  Spar t({.left = "ice+water fire"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, ice 6, water 6, fire 4, steam 4");
  EXPECT_EQ(t.me().footing.waits[Side::Left][0], 2);
}

std::string hitsIn(const std::string& stance, const char* own, const char* theirs) {
  Spar t({.left = "pact shadow water ice light", .stance = stance});
  t.foresee(own, theirs);
  return t.hits();
}

TEST(CircuitStance, EachFiresItsOwnKnucklesAtItsOwnStrength) {
  EXPECT_THAT(hitsIn("knuckle_duster", "Rp", "Sp"),
              testing::AllOf(testing::HasSubstr("pact 18"), testing::Not(testing::HasSubstr("light"))));
  EXPECT_EQ(hitsIn("hammer", "Rp", "Sp"), "bare_hand 2, pact 12, shadow 6, water 7, ice 7, light 8");
  EXPECT_THAT(hitsIn("open_palm", "Pr", "Rp"), testing::HasSubstr("surge 2"));
  EXPECT_EQ(hitsIn("knife_hand", "Pr", "Rp"), "bare_hand 3, shadow 7, water 8, ice 8");
  EXPECT_EQ(hitsIn("horns", "Sr", "Pr"), "bare_hand 3, pact 18, ice 10, light 11");
  EXPECT_EQ(hitsIn("trident", "Sr", "Pr"), "bare_hand 2, pact 13, shadow 6, water 7, light 8");
}

TEST(CircuitStance, HeartHandsStakesBothHandsOnceABoutAndBlendsAcrossTheJoin) {
  Spar t({.left = "fire", .right = "water:1:mighty", .stance = "heart_hands"});
  const Signs rocks{{Throw::Rock, Throw::Rock}};
  EXPECT_FALSE(checkSigns(t.view(), me, rocks));
  t.play("Rr", "Sp");
  EXPECT_EQ(t.hits(), "bare_hand 2, fire 3, steam 3, bare_hand 2, water 5");
  EXPECT_TRUE(checkSigns(t.view(), me, rocks));
  EXPECT_FALSE(t.me().isJoined());
}

TEST(CircuitStance, HeartHandsThatLosesNeitherStrikesNorGuards) {
  Spar t({.right = "projectile anchor", .foeLeft = "water", .stance = "heart_hands"});
  t.play("Ss", "Rp");
  EXPECT_EQ(t.hits(), "");
  EXPECT_EQ(t.lifeOf(me), 92);
}

}  // namespace
}  // namespace srps::circuit::test::pack_rings_test
