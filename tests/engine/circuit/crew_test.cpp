// One test for each skill and combined skill, named after its id. The foe's Rock hits for 14.
#include <gmock/gmock.h>

#include "core/text.h"
#include "support/circuit_runs.h"

namespace srps::circuit::test::crew_test {
namespace {

using enum Primitive;

// Within a test, Run is a method of the test.
using ARun = circuit::Run;

TEST(CircuitSkill, Taunt) {
  Spar t({.foeLeft = "water:3", .skills = "taunt", .crew = 2});
  t.play("Sr1", "Rp");
  EXPECT_EQ(t.lifeOf(me), 100);
  EXPECT_EQ(t.me().allies[0].life, 30 - 14);
}

TEST(CircuitSkill, Ruin) {
  Spar t({.foeLeft = "water:3", .skills = "ruin", .crew = 2});
  t.play("Sr1", "Rp");
  EXPECT_EQ(t.hits(foe), "bare_hand 1, water 6");
  t.foe().fighter().life = 1;
  t.foe().fighter().redShield = 0;
  t.strike();
  EXPECT_EQ(t.conditionsOf(foe), "stunned 1");
}

TEST(CircuitSkill, Strangle) {
  Spar t({.foeLeft = "water:3", .skills = "strangle", .crew = 2});
  t.play("Rp1", "Sp");
  EXPECT_EQ(t.conditionsOf(foe), "poisoned 3, stunned 1");
}

TEST(CircuitSkill, Slay) {
  Spar t({.skills = "slay", .crew = 2});
  t.foe().fighter().redShield = 5;
  t.play("Sr1", "Rp");
  EXPECT_EQ(t.lifeOf(foe), 85);
  EXPECT_EQ(t.conditionsOf(foe), "cut 1");
}

TEST(CircuitSkill, Reflect) {
  Spar t({.foeLeft = "water:3", .skills = "reflect", .crew = 2});
  t.play("Sr1", "Rp");
  EXPECT_EQ(t.did(Damage), "reflect 28");
}

TEST(CircuitSkill, Toxic) {
  Spar t({.foeLeft = "water:3", .skills = "toxic", .crew = 2});
  t.play("Sr1", "Rp");
  EXPECT_EQ(t.conditionsOf(foe), "poisoned 8");
}

TEST(CircuitSkill, Clutch) {
  Spar t({.foeLeft = "water:3", .skills = "clutch", .crew = 2});
  t.me().fighter().life = 5;
  t.afflict(me, "poisoned", 9);
  t.play("Sr1", "Rp");
  EXPECT_EQ(t.lifeOf(me), 1);
  t.me().allies[0].wait = 0;
  t.state.round = 10;
  t.play("Sr1", "Rp");
  EXPECT_EQ(t.lifeOf(me), 0) << "nothing prevents fatigue";
}

TEST(CircuitSkill, PoisonedBait) {
  Spar t({.foeLeft = "water:3", .skills = "toxic taunt", .crew = 2});
  t.play("Rp3", "Sp");
  EXPECT_EQ(t.conditionsOf(foe), "poisoned 9");
}

TEST(CircuitSkill, LastOrders) {
  Spar t({.skills = "ruin slay", .crew = 2});
  t.play("Sr3", "Rp");
  EXPECT_EQ(t.lifeOf(foe, 1), 75);
}

TEST(CircuitSkill, LastLaugh) {
  Spar t({.foeLeft = "water:3", .skills = "reflect clutch", .crew = 2});
  t.me().fighter().life = 11;
  t.play("Sr3", "Rp");
  EXPECT_EQ(t.lifeOf(me), 1);
  EXPECT_EQ(t.did(Damage), "last_laugh 50");
}

TEST(CircuitSkill, BadAir) {
  Spar t({.foeLeft = "water:3", .skills = "strangle toxic", .crew = 2});
  t.play("Rp3", "Sp");
  EXPECT_EQ(t.conditionsOf(foe), "poisoned 12, stunned 1");
}

TEST(CircuitCrew, WhoeverIsCalledSharesTheBlowAndThenWaits) {
  Spar t({.foeLeft = "water:3", .skills = "reflect slay", .crew = 2});
  EXPECT_FALSE(canCall(t.view(), me, Call::Both)) << "those two have no combined skill";
  t.play("Sr1", "Rp");
  EXPECT_EQ(t.me().allies, (std::array{Ally{23, 6}, Ally{30, 0}}));
  EXPECT_TRUE(checkKeep(t.view(), me, {.call = Call::First}));
  EXPECT_FALSE(checkKeep(t.view(), me, {.call = Call::Second}));
}

TEST(CircuitCrew, OneWhoIsFelledSitsOutUntilARest) {
  const ARun before = runWhere([](const RunView& run) {
    return run.phase == Phase::Map && !run.crew.empty() &&
           run.map[run.path.size()][run.waysOn()[0]].kind == StopKind::Rest;
  });
  const Mate& mate = content().mates[before.view().crew[0].mate];
  ARun run = changed(before, concat(R"({"crew": [{"mate": ")", mate.id, R"(", "life": 0, "wait": 0}]})"));
  EXPECT_FALSE(run.view().crew[0].isReady());
  run.apply(Travel{run.view().waysOn()[0]});
  EXPECT_EQ(run.view().crew[0].life, mate.life);
}

TEST(CircuitCrew, AThirdRecruitTakesSomeonesPlace) {
  ARun run =
      runWhere([](const RunView& view) { return view.phase == Phase::Recruit && view.crew.size() == 2; });
  const int mate = run.view().offer.mates[1];
  EXPECT_TRUE(run.check(Recruit{1, 2}));
  EXPECT_FALSE(run.apply(Recruit{1, 0}));
  EXPECT_EQ(run.view().crew.size(), 2);
  EXPECT_EQ(run.view().crew[0].mate, mate);
}

}  // namespace
}  // namespace srps::circuit::test::crew_test
