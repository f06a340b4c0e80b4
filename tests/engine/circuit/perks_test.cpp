// One test for each relic, step of a path, hazard and later boss, named after its id.
#include <gmock/gmock.h>

#include "circuit/run/gems.h"
#include "core/text.h"
#include "support/circuit_runs.h"

namespace srps::circuit::test::perks_test {
namespace {

using enum Primitive;

// Within a test, Run is a method of the test.
using ARun = circuit::Run;

ARun withASpare(std::string_view relic) {
  return changed(
      runAt(Phase::Map),
      concat(R"({"life": 50, "pouch": [{"kind": "ice", "level": 1}], "relics": [")", relic, R"("]})"));
}

int traitIn(const ARun& run, Trait trait) {
  return traitsOf(run.sight().rules(), run.sight().outfit())[trait];
}

/// The rounds that a level 1 Explosion, whose countdown is 5, is set to wait.
int waitWith(const std::string& perk) {
  Spar t({.left = "explosion", .perk = perk});
  t.show("Rp", "Sp");
  RandomStream dice(1);
  resolveRound(t.view().lineup, t.state, {}, dice, nullptr);
  return t.me().footing.waits[Side::Left][0] + 1;
}

TEST(CircuitRelic, Notebook) {
  EXPECT_EQ(runAt(Phase::Reward).view().offer.rings.size(), 4);
  EXPECT_EQ(runAt(Phase::Reward, "MYSTIC").view().offer.rings.size(), 3);
  EXPECT_EQ(Spar({.perk = "relic/notebook"}).conditionsOf(foe), "stunned 1");
}

TEST(CircuitRelic, Censer) {
  ARun run = withASpare("censer");
  run.apply(Melt{});
  EXPECT_GT(run.view().holdings.life, 50);
}

TEST(CircuitRelic, Locket) {
  ARun run = withASpare("locket");
  const int worth = worthOf(content(), run.view().holdings.gems);
  run.apply(Melt{});
  EXPECT_EQ(worthOf(content(), run.view().holdings.gems), worth + 2);
  Spar t({.perk = "relic/locket"});
  t.strike({hit(10)});
  EXPECT_EQ(t.hits(), "bare_hand 4");
}

TEST(CircuitRelic, Dove) {
  Spar t({.right = "moss:5", .perk = "relic/dove"});
  EXPECT_EQ(t.conditionsOf(me), "patient 1");
  t.me().fighter().life = 50;
  t.guard();
  EXPECT_EQ(t.did(Heal), "moss 14");
}

TEST(CircuitRelic, Muzzle) {
  Spar t({.left = "fire", .foeLeft = "ice", .perk = "relic/muzzle"});
  t.play("Rp", "Rp");
  EXPECT_EQ(t.hits(), "bare_hand 2");
  EXPECT_EQ(t.hits(foe), "bare_hand 2");
}

TEST(CircuitRelic, Belt) {
  EXPECT_EQ(traitIn(changed(withASpare("belt"), R"({"beaten": ["wisp", "wisp", "mantis"]})"), Trait::Power),
            3);
}

TEST(CircuitRelic, Bowl) {
  ARun run = withASpare("bowl");
  EXPECT_EQ(traitIn(run, Trait::Armour), 0);
  run.apply(Melt{});
  EXPECT_EQ(traitIn(run, Trait::Armour), 1);
}

TEST(CircuitRelic, Hourglass) {
  EXPECT_EQ(waitWith("relic/hourglass"), 3);
  Spar t({.perk = "relic/hourglass"});
  t.state.round = 6;
  t.strike({miss(21)});
  t.strike({miss(21)});
  EXPECT_EQ(t.me().fighter().ceiling, 98);
}

TEST(CircuitRelic, Gong) {
  Spar t({.perk = "relic/gong"});
  t.strike();
  EXPECT_EQ(t.conditionsOf(foe), "");
  t.play("Rp", "Rp");
  EXPECT_EQ(t.conditionsOf(foe), "stunned 1");
}

TEST(CircuitRelic, Boots) {
  Spar t({.perk = "relic/boots"});
  EXPECT_TRUE(canDash(t.view(), me));
  t.guard({hit(8)});
  EXPECT_EQ(t.lifeOf(me), 100);
}

TEST(CircuitRelic, GlassJaw) {
  Spar t({.left = "pact:5", .right = "shield:5", .perk = "relic/glass_jaw"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 3, pact 59");
  EXPECT_EQ(t.me().fighter().redShield, 4);
}

TEST(CircuitRelic, Tortoise) {
  EXPECT_EQ(waitWith("relic/tortoise"), 6);
  EXPECT_EQ(Spar({.perk = "relic/tortoise"}).me().fighter().blueShield, 12);
}

TEST(CircuitRelic, Piggy) {
  const ARun before = runWhere([](const RunView& run) {
    return run.phase == Phase::Map && run.map[run.path.size()][run.waysOn()[0]].kind == StopKind::Cache;
  });
  ARun run = changed(before, R"({"relics": ["piggy"]})");
  run.apply(Travel{run.view().waysOn()[0]});
  EXPECT_EQ(run.view().holdings.gems[Gem::White], before.view().holdings.gems[Gem::White] + 1);
}

TEST(CircuitRelic, Candle) {
  Spar t({.perk = "relic/candle"});
  for (int round = 1; round <= 3; ++round) t.guard();
  EXPECT_EQ(t.conditionsOf(me), "stoked 2");
}

TEST(CircuitRelic, Megaphone) {
  Spar t({.left = "pact:5", .perk = "relic/megaphone", .crew = 2});
  t.strike();
  EXPECT_EQ(t.lifeOf(foe, 1), 100 - 1 - 22);
}

TEST(CircuitStep, HeavyHands) {
  Spar t({.left = "pact:5", .perk = "study/heavy_hands"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, pact 48");
}

TEST(CircuitStep, IronLungs) {
  Spar t({.left = "pact:5", .perk = "study/iron_lungs"});
  t.strike();
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 1, pact 29");
}

TEST(CircuitStep, Haymaker) {
  Spar t({.perk = "study/haymaker"});
  t.strike({hit(20)});
  EXPECT_EQ(t.hits(), "bare_hand 4");
}

TEST(CircuitStep, BarFight) {
  Spar t({.left = "pact:5", .perk = "study/bar_fight"});
  t.play("Rp", "Rp");
  EXPECT_EQ(t.did(Damage), "bar_fight 21");
}

TEST(CircuitStep, QuickStudy) { EXPECT_EQ(waitWith("study/quick_study"), 4); }

TEST(CircuitStep, Footnotes) {
  Spar t({.left = "fire:5", .perk = "study/footnotes", .foe = "cinder_imp"});
  t.foe().fighter().blueShield = 50;
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, fire 16");
  EXPECT_EQ(t.foe().fighter().blueShield, 39);
}

TEST(CircuitStep, LongDivision) {
  EXPECT_EQ(waitWith("study/long_division"), 8);
  Spar t({.left = "pact:5", .perk = "study/long_division"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 3, pact 62");
}

TEST(CircuitStep, SpeedReading) { EXPECT_EQ(waitWith("study/speed_reading"), 3); }

TEST(CircuitStep, ThickSkin) {
  Spar t({.perk = "study/thick_skin"});
  t.guard();
  EXPECT_EQ(t.me().fighter().redShield, 3);
}

TEST(CircuitStep, Braced) {
  Spar t({.perk = "study/braced"});
  t.guard();
  EXPECT_EQ(t.lifeOf(me), 99);
}

TEST(CircuitStep, SpikedWalls) {
  Spar t({.foeLeft = "water", .perk = "study/spiked_walls"});
  t.guard();
  EXPECT_EQ(t.did(Damage), "spiked_walls 8");
}

TEST(CircuitStep, NightShift) {
  Spar t({.left = "shield", .perk = "study/night_shift"});
  t.me().fighter().redShield = 0;
  t.guard();
  EXPECT_EQ(t.me().fighter().redShield, 4);
}

TEST(CircuitStep, HotStreak) {
  Spar t({.perk = "study/hot_streak"});
  t.strike({hit(10)});
  EXPECT_EQ(t.hits(), "bare_hand 4");
}

TEST(CircuitStep, PokerFace) {
  Spar t({.perk = "study/poker_face"});
  t.guard({hit(8)});
  EXPECT_EQ(t.lifeOf(me), 100);
}

TEST(CircuitStep, AllIn) {
  Spar t({.left = "pact:5", .right = "shield:5", .perk = "study/all_in"});
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 3, pact 59");
  EXPECT_EQ(t.me().fighter().redShield, 9);
}

TEST(CircuitStep, HouseEdge) {
  Spar t({.perk = "study/house_edge"});
  for (int round = 1; round <= 5; ++round) t.strike();
  EXPECT_EQ(t.me().gems, 3);
}

TEST(CircuitStep, LastRites) {
  Spar t({.perk = "study/last_rites"});
  t.me().fighter().life = 50;
  t.foe().fighter().life = 1;
  t.strike();
  EXPECT_EQ(t.lifeOf(me), 54);
}

TEST(CircuitStep, WideSwing) {
  Spar t({.left = "pact:5", .perk = "study/wide_swing", .crew = 2});
  t.strike();
  EXPECT_EQ(t.lifeOf(foe, 1), 100 - 1 - 13);
}

TEST(CircuitStep, Harvest) {
  EXPECT_EQ(
      traitIn(changed(withASpare("censer"), R"({"studied": ["harvest"], "beaten": ["wisp", "mantis"]})"),
              Trait::Power),
      2);
}

TEST(CircuitStep, LastWord) {
  Spar t({.perk = "study/last_word"});
  t.foe().fighter().life = 21;
  t.strike();
  EXPECT_EQ(t.lifeOf(foe), 19);
  t.strike();
  EXPECT_EQ(t.lifeOf(foe), 0);
}

TEST(CircuitStep, BedsideManner) {
  Spar t({.right = "moss:5", .perk = "study/bedside_manner"});
  t.me().fighter().life = 50;
  t.guard();
  EXPECT_EQ(t.did(Heal), "moss 10");
}

TEST(CircuitStep, Leeches) {
  Spar t({.left = "pact:5", .perk = "study/leeches"});
  t.me().fighter().life = 50;
  t.strike();
  EXPECT_EQ(t.did(Heal), "rule 1");
}

TEST(CircuitStep, Overdose) {
  Spar t({.right = "moss:5", .perk = "study/overdose"});
  t.guard();
  EXPECT_EQ(t.did(Damage), "rule 9");
}

TEST(CircuitStep, SecondOpinion) {
  Spar t({.perk = "study/second_opinion"});
  t.afflict(me, "poisoned", 9);
  t.guard();
  EXPECT_EQ(t.conditionsOf(me), "");
  EXPECT_EQ(t.lifeOf(me), 100);
}

/// The player's conditions after that round, and the life and shields that it cost.
std::string hazardIn(const std::string& hazard, int round) {
  Spar t({.left = "shield:5", .perk = "hazard/" + hazard});
  t.state.round = round;
  t.strike();
  return concat(t.conditionsOf(me), "/", 124 - t.lifeOf(me) - t.me().fighter().redShield);
}

TEST(CircuitHazard, Vent) {
  EXPECT_EQ(hazardIn("vent", 1), "/0");
  EXPECT_EQ(hazardIn("vent", 3), "burning 2/2");
}

TEST(CircuitHazard, Riptide) {
  EXPECT_EQ(hazardIn("riptide", 1), "/0");
  EXPECT_EQ(hazardIn("riptide", 2), "off_balance 1/0");
}

TEST(CircuitHazard, Toll) {
  EXPECT_EQ(hazardIn("toll", 1), "/0");
  EXPECT_EQ(hazardIn("toll", 2), "/6");
}

TEST(CircuitHazard, Thunderclap) {
  EXPECT_EQ(hazardIn("thunderclap", 1), "/0");
  EXPECT_EQ(hazardIn("thunderclap", 4), "stunned 1/3");
}

TEST(CircuitHazard, Spores) {
  EXPECT_EQ(hazardIn("spores", 1), "/0");
  EXPECT_EQ(hazardIn("spores", 3), "poisoned 1/1");
}

TEST(CircuitHazard, Whiteout) {
  EXPECT_EQ(hazardIn("whiteout", 1), "/0");
  EXPECT_EQ(hazardIn("whiteout", 3), "chilled 1/0");
}

TEST(CircuitBoss, ForkedLightning) {
  Spar t({.foe = "queen_cumulus"});
  t.play("Rp", "Rp");
  EXPECT_EQ(t.conditionsOf(me), "");
  t.guard();
  EXPECT_EQ(t.conditionsOf(me), "stunned 1");
}

TEST(CircuitBoss, DeepRoots) {
  Spar t({.foe = "old_growth"});
  t.foe().fighter().life = 50;
  t.guard();
  EXPECT_EQ(t.lifeOf(foe), 52) << "3% of the 50 that it lacks";
}

TEST(CircuitBoss, ColdSnap) {
  Spar t({.foe = "absolute_zero"});
  t.state.round = 3;
  t.strike();
  EXPECT_EQ(t.conditionsOf(me), "chilled 1, pinned 1");
}

}  // namespace
}  // namespace srps::circuit::test::perks_test
