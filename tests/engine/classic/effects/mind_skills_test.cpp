#include "effect_test.h"

namespace srps::test {
namespace {

constexpr const char* tml = "FORTUNE.1.1";

const EffectTest playerWatch({{"MIND.1.1"}}, Seats::Player, [](Drill& t, const Case&) {
  t.contenders[t.foe].playbook = {Strategy::Cycler};
  t.rolls({miss(10), miss(20), hit(30), hit(90)}).playOut("TT");
  EXPECT_TRUE(t.told("Read: Cycler (90% sure)"));
  t.rolls({hit(10), miss(90), draws(7, 12)}).playOut("T");
  EXPECT_TRUE(t.told("Read: Momentum (90% sure)"));
});

const EffectTest playerKeenWatch({{"MIND.1.1.1.2"}}, Seats::Player, [](Drill& t, const Case&) {
  t.contenders[t.foe].playbook = {Strategy::Cycler};
  t.rolls({miss(15), hit(30), hit(90)}).playOut("T");
  EXPECT_TRUE(t.told("Read: Cycler (90% sure)"));
  EXPECT_EQ(t.rolls({draws(1, 2), miss(15)}).play("R >P", "R"), Win);
  EXPECT_TRUE(t.told("shows that it is not Scissors."));
  t.rolls({miss(30)}).playOut("T");
});

const EffectTest npcWatch({{"MIND.1.1", 10}, {"MIND.1.1.1.2", 15}}, Seats::Npc, [](Drill& t, const Case& c) {
  EXPECT_EQ(t.play("R", "R"), Tie);
  EXPECT_EQ(t.rolls({miss(c.number)}).play("P", "P"), Tie);
  // Rock and Paper are level, so it expects the later.
  EXPECT_EQ(t.rolls({hit(c.number)}).play("P", "P"), Win);
  t.own().playbook = {Strategy::PuristPaper};
  EXPECT_EQ(t.play("P", "P"), Tie);
});

const EffectTest playerBlankSlate({{"MIND.1.2"}}, Seats::Player, [](Drill& t, const Case&) {
  t.contenders[t.foe].playbook = {Strategy::Mimic};
  for (const char* sign : {"R", "S", "S"}) t.play(sign, sign);
  EXPECT_EQ(t.playNpc("S"), Win);
  t.other().playbook = {Strategy::Counter};
  EXPECT_EQ(t.playNpc("P"), Win);
});

const EffectTest npcBlankSlate({{"MIND.1.2"}}, Seats::Npc, [](Drill& t, const Case&) {
  t.give("", "MIND.1.1.1").rolls({hit(85)}).play("R", "MIND.1.1.1 R");
  EXPECT_TRUE(t.told(t.foe, "(85% sure)"));
});

const EffectTest playerScan({{"MIND.1.1.1", 5}, {"MIND.1.1.1.1", 3}}, Seats::Player,
                            [](Drill& t, const Case& c) {
                              t.rolls({hit(90)}).play(c.id + " R", "R");
                              EXPECT_TRUE(t.told("Read: Random (90% sure)"));
                              EXPECT_EQ(t.told("they picked Rock."), c.id == "MIND.1.1.1.1");
                              for (int match = 0; match < c.number; ++match) {
                                EXPECT_EQ(t.whyNot(t.me, c.id), "It is still cooling down.");
                                closeMatch(content(), t.own().kit);
                              }
                              EXPECT_EQ(t.whyNot(t.me, c.id), "");
                            });

const EffectTest npcScan({{"MIND.1.1.1", 5}, {"MIND.1.1.1.1", 3}}, Seats::Npc, [](Drill& t, const Case& c) {
  t.playOut("TT");
  EXPECT_EQ(t.rolls({hit(50)}).play("R", "R"), Win);
  EXPECT_EQ(t.wait(t.me, c.id), c.number);
  EXPECT_FALSE(t.told(t.foe, "Scan"));
});

const EffectTest playerClarity({{"MIND.1.1.2"}}, Seats::Player, [](Drill& t, const Case&) {
  t.give("MIND.1.1")
      .rolls({miss(10), miss(20), miss(30), hit(60), hit(90), miss(30), miss(40)})
      .playOut("LTLTL");
  EXPECT_TRUE(t.told("Two losses bring Me a moment of clarity."));
});

const EffectTest npcClarity({{"MIND.1.1.2"}}, Seats::Npc, [](Drill& t, const Case&) {
  t.give("MIND.1.1").rolls({miss(10)}).playOut("LL");
  EXPECT_EQ(t.rolls({hit(30)}).play("R", "P"), Win);
});

const EffectTest playerWipe({{"MIND.1.2.1", 0}, {"MIND.1.2.1.1", 1}}, Seats::Player,
                            [](Drill& t, const Case& c) {
                              t.contenders[t.foe].playbook = {
                                  Strategy::Cycler,
                                  StrategySwitch{Strategy::PuristScissors, Trigger::TournamentStage, 8}};
                              EXPECT_EQ(t.playNpc("S"), Tie);
                              EXPECT_EQ(t.rolls({draws(1, 2)}).playNpc(c.id + " P"), Win);
                              EXPECT_TRUE(t.told("shows that it is not Scissors."));
                              EXPECT_EQ(t.playNpc("S"), Win);
                              EXPECT_EQ(t.told("Read: Cycler (100% sure)"), c.number == 1);
                              EXPECT_EQ(t.whyNot(t.me, c.id), "It is still cooling down.");
                            });

const EffectTest npcWipe({{"MIND.1.2.1", 1}, {"MIND.1.2.1.1", 2}}, Seats::Npc, [](Drill& t, const Case& c) {
  t.give("", "FORTUNE.1.1 MYSTIC.1.1.1").rolls({miss(75)}).play("R", "FORTUNE.1.1 R");
  t.play(c.id + " R", "R");
  EXPECT_EQ(t.wait(t.foe, tml), 3 + c.number);
  EXPECT_EQ(t.wait(t.foe, "MYSTIC.1.1.1"), 0);
});

const EffectTest playerCleanSlate({{"MIND.1.2.1.2"}}, Seats::Player, [](Drill& t, const Case&) {
  t.contenders[t.foe].playbook = {Strategy::Mimic};
  t.give("MIND.1.2.1").rolls({draws(Paper), hit(90), draws(0, 2)});
  EXPECT_EQ(t.playNpc("MIND.1.2.1 P"), Win);
  for (int blind = 0; blind < 2; ++blind) EXPECT_EQ(t.rolls({hit(90), draws(1, 2)}).playNpc("P"), Win);
  EXPECT_TRUE(t.told("Clean Slate shows that it is not Scissors."));
  EXPECT_EQ(t.playNpc("P"), Loss);
});

const EffectTest npcCleanSlate({{"MIND.1.2.1.2"}}, Seats::Npc, [](Drill& t, const Case&) {
  t.give("MIND.1.2.1").rolls({hit(33)}).play("MIND.1.2.1 R", "R");
  t.play("MIND.1.2.1 R", "R");
  EXPECT_EQ(t.whyNot(t.me, "MIND.1.2.1"), "It is still cooling down.");
});

const EffectTest cooler({{"MIND.1.2.2", 50}, {"MIND.1.2.2.2", 75}}, Seats::Both, [](Drill& t, const Case& c) {
  t.give("MIND.1.2.2", tml).playOut("T");
  EXPECT_EQ(t.rolls({hit(c.number)}).play("R", "FORTUNE.1.1 P"), Win);
  EXPECT_TRUE(t.told("Foe tried to trust their luck but Me was Ice Cold."));
});

const EffectTest notToday({{"MIND.1.2.2.1"}}, Seats::Both, [](Drill& t, const Case&) {
  EXPECT_EQ(t.give("", tml).rolls({hit(95)}).play("R MIND.1.2.2.1", "FORTUNE.1.1 P"), Win);
  EXPECT_TRUE(t.told("Foe tried to trust their luck but Me was Not Having It."));
  EXPECT_EQ(t.wait(t.me, "MIND.1.2.2.1"), 2);
});

const EffectTest playerMentalMysticism({{"MIND.1.1.2.1"}}, Seats::Player, [](Drill& t, const Case& c) {
  t.give("MIND.1.1", "FORTUNE.1.2.2 MYSTIC.1.2.2").rolls({hit(10), hit(50)}).start();
  EXPECT_EQ(t.whyNot(t.me, c.id), "Your pattern recognition must fire first.");
  t.rolls({hit(10), miss(50), miss(90), draws(0, 12)}).playOut("T");
  EXPECT_EQ(t.rolls({hit(90), miss(10)}).play(c.id + " R", "R"), Win);
});

const EffectTest npcMentalMysticism({{"MIND.1.1.2.1"}}, Seats::Npc, [](Drill& t, const Case&) {
  t.give("MIND.1.1").playOut("T");
  EXPECT_EQ(t.rolls({hit(10)}).play("R", "R"), Win);
  EXPECT_EQ(t.rolls({miss(10), hit(15)}).play("R", "R"), Win);
  t.own().kit.skills.add(effect("MYSTIC.1.1"));
  EXPECT_EQ(t.rolls({miss(10), miss(30)}).play("R", "R"), Tie);
});

}  // namespace
}  // namespace srps::test
