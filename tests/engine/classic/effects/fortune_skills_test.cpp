#include "classic/match/narration.h"
#include "effect_test.h"
#include "support/words.h"

namespace srps::test {
namespace {

const EffectTest gamble({{"FORTUNE.1.1", 75}, {"FORTUNE.1.1.1.1", 85}}, Seats::Both,
                        [](Drill& t, const Case& c) {
                          EXPECT_EQ(t.rolls({hit(c.number)}).play(c.id + " R", "P"), Win);
                          EXPECT_EQ(t.wait(t.me, c.id), c.number == 75 ? 4 : 2);
                          t.playOut("TTTT");
                          EXPECT_EQ(t.rolls({miss(c.number)}).play(c.id + " R", "S"), Loss);
                          EXPECT_EQ(totalOf(t.other().memory.seen), 4);
                        });

const EffectTest socks({{"FORTUNE.1.1.1", 85}, {"FORTUNE.1.1.1.2", 95}}, Seats::Both,
                       [](Drill& t, const Case& c) {
                         t.give("FORTUNE.1.1 FORTUNE.1.1.1").start();
                         EXPECT_EQ(inEnglish(explain(content(), *t.view(t.me).skills[0].odds)),
                                   std::to_string(c.number) + "% (75% base, raised by " +
                                       inEnglish(content()[effect(c.id)].name) + ")");
                         EXPECT_EQ(t.rolls({hit(c.number)}).play("FORTUNE.1.1 R", "P"), Win);
                       });

const EffectTest dueForAWin({{"FORTUNE.1.1.2"}}, Seats::Both, [](Drill& t, const Case&) {
  const auto nextMatch = [&] {
    closeMatch(content(), t.contenders[t.me].kit = t.own().kit);
    t.start();
  };
  t.give("FORTUNE.1.1", "MIND.1.2.2").rolls({hit(50)}).play("FORTUNE.1.1 R", "R");
  nextMatch();
  t.rolls({miss(50), miss(75)}).play("FORTUNE.1.1 R", "R");
  nextMatch();
  EXPECT_EQ(t.rolls({miss(50), miss(95)}).play("FORTUNE.1.1 R", "R"), Loss);
  t.playOut("TTTT");
  EXPECT_EQ(t.rolls({miss(50), hit(75)}).play("FORTUNE.1.1 R", "R"), Win);
});

const EffectTest consolation({{"FORTUNE.1.2", 30}, {"FORTUNE.1.2.1.2", 25}}, Seats::Both,
                             [](Drill& t, const Case& c) {
                               t.rolls({miss(c.number), hit(c.number)}).playOut("LWTL");
                               EXPECT_EQ(t.tiersGained(), c.number == 30 ? "B" : "A");
                               EXPECT_NE(content()[t.own().kit.items.at(0)].tree, Tree::Fortune)
                                   << "the first of every pool";
                             });

const EffectTest changeMyLuck({{"FORTUNE.1.2.1", 0}, {"FORTUNE.1.2.1.1", 1}}, Seats::Both,
                              [](Drill& t, const Case& c) {
                                t.play(c.id + " R", "R");
                                t.playOut("LT");
                                EXPECT_EQ(t.tiersGained(), "");
                                t.play(c.id + " R", "P");
                                EXPECT_EQ(t.tiersGained(), c.number == 0 ? "BB" : "AA");
                              });

const EffectTest oblivious(
    {{"FORTUNE.1.2.2", 50}, {"FORTUNE.1.2.2.2", 90}}, Seats::Both, [](Drill& t, const Case& c) {
      t.give("FORTUNE.1.2.2", "MYSTIC.1.1").rolls({miss(30), hit(30), hit(c.number)}).playOut("TT");
      EXPECT_EQ(t.state.score, Score());
      EXPECT_TRUE(t.told("Foe tried to tweak reality but Me was Oblivious."));
    });

const EffectTest luckyCharm({{"FORTUNE.1.2.2.1"}}, Seats::Both, [](Drill& t, const Case& c) {
  EXPECT_EQ(
      t.give("FORTUNE.1.2.2", "MYSTIC.1.1.1").rolls({hit(90), miss(50)}).play("R " + c.id, "MYSTIC.1.1.1 R"),
      Win);
  EXPECT_TRUE(t.told("Foe tried to force the outcome but Me was Lucky."));
});

const EffectTest playerHunch({{"FORTUNE.1.1.2.1"}}, Seats::Player, [](Drill& t, const Case& c) {
  t.give("", "MYSTIC.1.2.2 MYSTIC.1.2.2.1").rolls({miss(50)}).play(c.id + " R", "R");
  EXPECT_FALSE(t.told("fails") || t.told("Read:"));
  t.playOut("TT");
  t.rolls({hit(50), hit(90)}).play(c.id + " R", "R");
  EXPECT_TRUE(t.told("Read: Random"));
});

const EffectTest npcHunch({{"FORTUNE.1.1.2.1"}}, Seats::Npc, [](Drill& t, const Case&) {
  t.give("", "MYSTIC.1.2.2").rolls({miss(50)}).playOut("TTTTT");
  EXPECT_EQ(t.rolls({hit(50)}).play("R", "R"), Win);
  EXPECT_FALSE(t.told(t.foe, "Hunch"));
});

}  // namespace
}  // namespace srps::test
