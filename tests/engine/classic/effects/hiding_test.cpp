// The skills that hide the player, against the rivals and items that they are for.
#include "effect_test.h"

namespace srps::test {
namespace {

class Hiding : public testing::Test {
 protected:
  void SetUp() override { t.contenders[Seat::B].playbook = {Strategy::Cycler}; }
  void TearDown() override { t.dice.verify(); }

  static constexpr Temperament champion{.level = 5, .isShrewd = true};
  Drill t;
};

TEST_F(Hiding, AStudentWhoIsLeftNothingToGoOnLeansToRock) {
  t.contenders[Seat::B].playbook = {Strategy::Mimic};
  t.give("MIND.1.2").play("R", "R");
  EXPECT_EQ(t.rolls({hit(90)}).playNpc("P"), Win);
}

TEST_F(Hiding, AShieldBlocksAnItemsHint) {
  EXPECT_EQ(t.give("MYSTIC.1.2.2", "focus_group").rolls({hit(50)}).playNpc("P", champion), Win);
  EXPECT_TRUE(t.told("Me was Shielded."));
  EXPECT_EQ(t.rolls({miss(50), hit(65)}).playNpc("S", champion), Loss);
}

TEST_F(Hiding, APhantomTurnsAHintThatTheRivalFollows) {
  EXPECT_EQ(t.give("MYSTIC.1.2.2.1", "focus_group").rolls({hit(65)}).playNpc("MYSTIC.1.2.2.1 P", champion),
            Win);
  EXPECT_TRUE(t.told("Me was a Phantom."));
}

TEST_F(Hiding, NoShieldBlocksJessie) {
  t.give("a_word_from_your_coach", "MYSTIC.1.2.2.2")
      .rolls({draws(1, 2)})
      .play("a_word_from_your_coach R", "R");
  EXPECT_TRUE(t.told("It is not Scissors."));
}

}  // namespace
}  // namespace srps::test
