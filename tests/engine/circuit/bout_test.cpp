#include <gmock/gmock.h>

#include "circuit/bout/preview.h"
#include "support/circuit.h"

namespace srps::circuit::test::bout_test {
namespace {

using enum Primitive;

TEST(CircuitRound, TheWinnerStrikesAndInAClashBothDo) {
  Spar t({});
  t.strike();
  EXPECT_EQ(t.hits(foe), "");
  t.play("pR", "pR");
  EXPECT_EQ(t.hits(), "bare_hand 2");
  EXPECT_EQ(t.hits(foe), "bare_hand 2");
}

TEST(CircuitRound, PickingTheOtherHandsSignSwapsThem) {
  const Signs signs{{Throw::Rock, Throw::Paper}};
  EXPECT_EQ(withSign(signs, Side::Left, Throw::Paper), (Signs{{Throw::Paper, Throw::Rock}}));
  EXPECT_TRUE(checkSigns(Spar({}).view(), me, {{Throw::Rock, Throw::Rock}}));
}

TEST(CircuitRound, TheHandThatWasKeptStrikesAtHalfEvenIfItLost) {
  Spar t({.left = "gravity"});
  t.guard();
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 1, gravity 4");
}

TEST(CircuitRound, ARingWaitsOutItsCountdown) {
  Spar t({.left = "ice"});
  for (const bool fires : {true, false, false, true}) {
    t.strike();
    EXPECT_EQ(t.hits().find("ice") != std::string::npos, fires);
  }
}

TEST(CircuitRound, StrikesLandAtTheSameInstant) {
  Spar t({.left = "shadow", .foeLeft = "shadow"});
  t.me().fighter().life = t.foe().fighter().life = 5;
  t.play("Rp", "Rp");
  EXPECT_EQ(t.hits(), t.hits(foe));
  EXPECT_TRUE(t.me().isBeaten() && t.foe().isBeaten());
}

TEST(CircuitRound, HealingGivesBackOnlyWhatTheBoutTookAndNeverRaisesTheFallen) {
  Spar t({.right = "rewind:5"});
  t.me().fighter() = {.life = 40, .ceiling = 41};
  t.guard();
  EXPECT_EQ(t.lifeOf(me), 41);
  Spar felled({.right = "rewind:5"});
  felled.me().fighter().life = 2;
  felled.guard();
  EXPECT_TRUE(felled.me().isBeaten());
}

TEST(CircuitRound, FatigueGrowsFromRoundTenAndNothingPreventsOrHealsIt) {
  Spar t({.right = "shield plant:5", .crew = 2});
  t.state.round = 9;
  for (const int life : {100, 90, 70, 40}) {
    t.strike();
    EXPECT_EQ(t.lifeOf(me), life);
    EXPECT_EQ(t.lifeOf(foe, 1), life);
  }
}

TEST(CircuitRound, TheNextOfACrewStepsUpFreshPastAnyThatSpreadHasFelled) {
  Spar t({.left = "sound - fire", .crew = 3});
  t.foe().crew[0].life = t.foe().crew[1].life = 3;
  t.strike();
  EXPECT_EQ(t.foe().front, 2);
  EXPECT_EQ(t.foe().footing, Footing());
  EXPECT_EQ(t.me().graveyard, 2);
  EXPECT_FALSE(t.state.isOver());
}

TEST(CircuitRound, AFirstRunGoesWithoutGuardsElementsAndCountdowns) {
  Spar t({.left = "fire", .right = "metal", .foe = "cinder_imp", .features = {}});
  t.play("Rp", "Rp");
  EXPECT_EQ(t.hits(), "bare_hand 2, fire 4");
  EXPECT_EQ(t.lifeOf(me), 98);
  EXPECT_EQ(t.me().footing.waits[Side::Left][0], 0);
}

TEST(CircuitPipeline, AWorkedExample) {
  // 6 base x 2 level x 1.16 power x 1.25 weakness x 2 crit x 1.5 stance x 0.85 world is 44.37, and is rounded
  // once. Armour stops 4 of the 44, the blue shield takes 8, and 31 life is all that there is.
  Spar t({.left = "water:3:keen power",
          .foeLeft = "water:5",
          .foeRight = "metal:3",
          .foe = "cinder_imp",
          .world = Element::Fire});
  t.foe().fighter().life = 32;
  t.play("Sp", "Pr");
  const Event& water = t.events.at(1);
  EXPECT_EQ(water.working.base, 6000);
  EXPECT_THAT(water.working.percents.values,
              testing::ElementsAre(200, 116, 125, 200, 150, 85, 100, 100, 100, 100));
  EXPECT_EQ(water.working.total, 44);
  EXPECT_EQ(water.working.blocked, 4);
  EXPECT_EQ(water.working.shielded, 8);
  EXPECT_EQ(water.amount, 31);
  EXPECT_EQ(water.working.overkill, 1);
}

TEST(CircuitPipeline, AHitDealsAtLeastOneUnlessItsTargetIsImmune) {
  Spar t({.left = "wind - light", .foe = "wisp"});
  t.me().footing.winded = Side::Left;
  t.afflict(me, "stunned");
  t.strike({die(1, 4)});
  EXPECT_EQ(t.hits(), "bare_hand 1, wind 1, light 0");
  EXPECT_EQ(t.events.at(2).working.miss, Miss::Immune);
}

TEST(CircuitPreview, TheTableHasEachMeetingAndSaysWhatIsAnAverage) {
  Spar t({.left = "gravity", .right = "sword", .foeLeft = "water"});
  t.show("rs", "rp");
  const Table table = tableOf(t.view(), me);
  EXPECT_EQ(table[Side::Left][Side::Left].net(), 10 - 8);
  EXPECT_EQ(table[Side::Left][Side::Right].net(), -2);
  EXPECT_TRUE(table[Side::Right][Side::Left].isExact);
  EXPECT_EQ(table[Side::Right][Side::Right].net(), 3 + 9);
  EXPECT_FALSE(table[Side::Right][Side::Right].isExact);
}

TEST(CircuitPrimitives, ANewRingNeedsOnlyARecord) {
  const Content rules = contentWith("rings.json", R"({
    "id": "reaper", "name": "Reaper", "category": "esoteric", "colour": "red", "text": "Reaps.",
    "lends": {"trait": "power", "amount": 1}, "radar": {},
    "rules": [
      {"on": "strike", "if": {"any": {"won": 1, "round": {"atLeast": 9}}}, "then": [
        {"do": "fatigue", "to": "self", "amount": 7}, {"do": "graveyard", "amount": 2}, {"do": "draw", "amount": 1},
        {"do": "heal", "amount": 1}, {"do": "fall", "amount": 25}]},
      {"on": "heal", "then": [{"do": "enter", "condition": "stoked", "to": "self", "amount": 1}]}]})");
  Spar t({.left = "reaper"}, rules);
  t.me().fighter().life = 50;
  t.strike();
  EXPECT_EQ(t.me().fighter(), (Fighter{.life = 44, .ceiling = 93}));
  EXPECT_EQ(t.conditionsOf(me), "stoked 1");
  EXPECT_EQ(t.me().graveyard, 2);
  EXPECT_EQ(t.me().draws, 1);
  t.foe().fighter().life = 26;
  t.strike();
  EXPECT_TRUE(t.foe().isBeaten());
}

}  // namespace
}  // namespace srps::circuit::test::bout_test
