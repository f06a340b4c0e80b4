#include "effect_test.h"

namespace srps::test {
namespace {

const EffectTest cookies(
    {{"fortune_cookie", 0}, {"giant_fortune_cookie", 1}, {"comically_large_fortune_cookie", 2}}, Seats::Both,
    [](Drill& t, const Case& c) {
      EXPECT_EQ(t.give("MYSTIC.1 " + c.id).rolls({draws(Paper)}).play(c.id + " S", "P"), Tie);
      EXPECT_EQ(t.rolls({draws(Scissors)}).play("R " + c.id, "P"), Win);
      EXPECT_EQ(t.tiersGained(), std::string(2, "BAL"[c.number]));
    });

const EffectTest pandora({{"pandoras_box"}}, Seats::Both, [](Drill& t, const Case&) {
  t.give("MYSTIC.1.1.1 MYSTIC.1.1").play("MYSTIC.1.1.1 R", "S");
  EXPECT_EQ(t.rolls({draws(Paper), draws(Paper), hit(30)}).play("pandoras_box R", "S"), Win);
  EXPECT_EQ(t.wait(t.me, "MYSTIC.1.1.1"), 0);
});

const EffectTest hailMary({{"project_hail_mary"}}, Seats::Both, [](Drill& t, const Case& c) {
  t.give(c.id + " " + c.id + " MYSTIC.1.1");
  EXPECT_EQ(t.rolls({draws(Rock), draws(Rock)}).play("R " + c.id, "S"), Tie);
  // Seat A's throw is redrawn first.
  const Throw first = t.isNpc() ? Paper : Rock;
  EXPECT_EQ(t.rolls({draws(first), draws(t.isNpc() ? Rock : Paper)}).play("R " + c.id, "S"), Loss);
  EXPECT_EQ(t.state.phase, MatchPhase::Selection);
  EXPECT_EQ(t.rolls({draws(t.isNpc() ? Rock : Paper), draws(first)}).play("R " + c.id, "S"), Win);
  EXPECT_EQ(t.log.back().as<MatchEnded>()->winner, t.me);
  EXPECT_TRUE(t.told(t.foe, "HAIL MARY! Me wins the whole match!"));
});

const auto streakTest = [](Drill& t, const Case& c) {
  t.give("MYSTIC.1").playOut("W");
  t.play(c.id + " R", "S");
  t.playOut("WW");
  EXPECT_EQ(t.tiersGained(), (std::array{"BB", "BA", "AAA", "AL"}[c.number]));
};
const EffectTest streaks(
    {{"hot_sauce", 0}, {"ghost_pepper", 1}, {"threes_company", 2}, {"carolina_reaper", 3}}, Seats::Both,
    streakTest);
const EffectTest ballad({{"the_ballad_of_jessie_jones", 3}}, Seats::Player, streakTest);

TEST(Streaks, ATieBreaksOneAndCopiesEachPay) {
  Drill t;
  t.give("hot_sauce hot_sauce").play("hot_sauce hot_sauce R", "S");
  t.playOut("TW");
  EXPECT_EQ(t.tiersGained(), "");
  t.playOut("W");
  EXPECT_EQ(t.tiersGained(), "BB");
}

const EffectTest penny({{"lucky_penny"}}, Seats::Both, [](Drill& t, const Case&) {
  t.rolls({draws(0, 2)}).play("lucky_penny R heads", "R");
  t.playOut("TL");
  t.rolls({draws(1, 2)}).play("R heads", "R");
  EXPECT_EQ(t.tiersGained(), "B");
});

}  // namespace
}  // namespace srps::test
