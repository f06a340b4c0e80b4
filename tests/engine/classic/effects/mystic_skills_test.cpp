#include "effect_test.h"

namespace srps::test {
namespace {

const EffectTest tweak({{"MYSTIC.1.1", 30}, {"MYSTIC.1.1.1.2", 60}}, Seats::Both,
                       [](Drill& t, const Case& c) {
                         EXPECT_EQ(t.give("MYSTIC.1.1").play("R", "P"), Loss);
                         EXPECT_EQ(t.rolls({miss(c.number)}).play("R", "R"), Tie);
                         EXPECT_FALSE(t.told(t.foe, "Reality"));
                         EXPECT_EQ(t.rolls({hit(c.number)}).play("R", "R"), Win);
                         EXPECT_TRUE(t.told(t.foe, "the tie into a win."));
                       });

const EffectTest forceYourHand({{"MYSTIC.1.1.1", 5}, {"MYSTIC.1.1.1.1", 3}}, Seats::Both,
                               [](Drill& t, const Case& c) {
                                 EXPECT_EQ(t.play(c.id + " R", "P"), Loss);
                                 for (int round = 1; round < c.number; ++round) {
                                   EXPECT_EQ(t.whyNot(t.me, c.id), "It is still cooling down.");
                                   t.playOut("T");
                                 }
                                 EXPECT_EQ(t.rolls({hit(90)}).play("R " + c.id, "R"), Win);
                                 EXPECT_EQ(t.tiersGained(), c.id == "MYSTIC.1.1.1.1" ? "B" : "");
                               });

const EffectTest reverseCard({{"MYSTIC.1.2"}}, Seats::Both, [](Drill& t, const Case&) {
  EXPECT_EQ(t.give("", "MYSTIC.1.1.1").rolls({hit(25), hit(90)}).play("R", "MYSTIC.1.1.1 R"), Win);
  EXPECT_TRUE(t.told("Foe tried to force the outcome but Me was Holding a Reverse Card"));
  EXPECT_EQ(t.wait(t.foe, "MYSTIC.1.1.1"), 4);
});

const EffectTest thirdTime({{"MYSTIC.1.1.2"}}, Seats::Both, [](Drill& t, const Case&) {
  t.give("MYSTIC.1.1", "FORTUNE.1.2.2").rolls({miss(30), hit(30), hit(50)}).playOut("TWT");
  EXPECT_EQ(t.rolls({hit(95), miss(50)}).play("R", "R"), Win);
  t.rolls({miss(30), miss(30), miss(30)}).playOut("TTT");
});

const EffectTest brainFart(
    {{"MYSTIC.1.2.1", 2}, {"MYSTIC.1.2.1.1", 3}}, Seats::Both, [](Drill& t, const Case& c) {
      EXPECT_EQ(t.give("", "FORTUNE.1.1 FORTUNE.1.2.1").play("R " + c.id, "FORTUNE.1.1 P"), Loss);
      EXPECT_TRUE(t.told("Foe tried to trust their luck but Me was"));
      EXPECT_EQ(t.wait(t.foe, "FORTUNE.1.1"), 4 + c.number);
      EXPECT_EQ(t.wait(t.foe, "FORTUNE.1.2.1"), c.number - 2);
      EXPECT_EQ(t.wait(t.me, c.id), 2);
    });

const EffectTest playerShield({{"MYSTIC.1.2.2", 50}, {"MYSTIC.1.2.2.2", 90}}, Seats::Player,
                              [](Drill& t, const Case& c) {
                                t.give("MYSTIC.1.2.2", "MIND.1.1").playOut("T");
                                EXPECT_EQ(t.rolls({hit(10), hit(c.number)}).play("R", "R"), Tie);
                                EXPECT_TRUE(t.told("Foe tried to read your strategy but Me was Shielded."));
                              });

const EffectTest npcShield(
    {{"MYSTIC.1.2.2", 50}, {"MYSTIC.1.2.2.2", 90}}, Seats::Npc, [](Drill& t, const Case& c) {
      t.give("MYSTIC.1.2.2", "MIND.1.1.1").rolls({hit(c.number)}).play("R", "MIND.1.1.1 R");
      EXPECT_TRUE(t.told(t.foe, "Foe tried to scan your mind but Me was Shielded."));
      EXPECT_FALSE(t.told(t.foe, "Read:"));
      EXPECT_EQ(t.wait(t.foe, "MIND.1.1.1"), 5);
    });

const EffectTest refuse({{"MYSTIC.1.1.2.1"}}, Seats::Both, [](Drill& t, const Case& c) {
  EXPECT_EQ(t.give("MYSTIC.1.1", "MYSTIC.1.1").rolls({hit(90)}).play(c.id + " R", "P"), Tie);
  EXPECT_TRUE(t.told("Me refuses to lose."));
  EXPECT_EQ(t.state.score, Score());
});

const EffectTest bamboozle({{"MYSTIC.1.2.1.2"}}, Seats::Both, [](Drill& t, const Case&) {
  EXPECT_EQ(t.give("", "fait_accompli").rolls({hit(25)}).play("R", "fait_accompli P"), Win);
  EXPECT_TRUE(t.told("Foe tried to use Fait Accompli but Me was a Bamboozler"));
  EXPECT_TRUE(t.other().kit.items.empty());
});

const EffectTest playerPhantom({{"MYSTIC.1.2.2.1"}}, Seats::Player, [](Drill& t, const Case& c) {
  t.give("", "MIND.1.1").playOut("T");
  EXPECT_EQ(t.rolls({hit(10)}).play("R " + c.id, "R"), Win);
  EXPECT_TRUE(t.told("Foe tried to read your strategy but Me was a Phantom."));
  EXPECT_EQ(t.whyNot(t.me, c.id), "");
});

const EffectTest npcPhantom({{"MYSTIC.1.2.2.1"}}, Seats::Npc, [](Drill& t, const Case&) {
  t.give("", "MIND.1.1.1").rolls({draws(0, 12)}).play("R", "MIND.1.1.1 P");
  EXPECT_TRUE(t.told(t.foe, "Read: Rock Purist (90% sure)"));
  t.playOut("LL");
  EXPECT_FALSE(t.told(t.foe, "Phantom"));
  t.playOut("L");
  EXPECT_TRUE(t.told(t.foe, "In round 1, Foe tried to scan your mind but Me was a Phantom."));
});

}  // namespace
}  // namespace srps::test
