// What a skill gains from a second-row skill of its partner tree.
#include "classic/kit/build.h"
#include "classic/kit/items.h"
#include "core/random_stream.h"
#include "effect_test.h"

namespace srps::test {
namespace {

TEST(Bonus, NeedsASecondRowSkillOfThePartnerTree) {
  const EffectId storm = effect("MYSTIC.1.1.2.2");
  EXPECT_FALSE(hasBonus(content(), skills("MYSTIC.1.1.2.2 MYSTIC.1.1 FORTUNE.1"), storm));
  EXPECT_FALSE(hasBonus(content(), skills("MYSTIC.1.1.2.2 MIND.1.1"), storm));
  EXPECT_TRUE(hasBonus(content(), skills("MYSTIC.1.1.2.2 FORTUNE.1.2"), storm));
}

TEST(Bonus, ProbabilityStormCarriesSixItems) {
  EXPECT_EQ(slotsOf(content(), skills("MYSTIC.1.1.2.2")), 3);
  EXPECT_EQ(slotsOf(content(), skills("MYSTIC.1.1.2.2 FORTUNE.1.1")), 6);
}

TEST(Bonus, MakeYourOwnLuckOffersThree) {
  RandomStream dice(1);
  const auto offered = [&](std::string_view ids) {
    return drawOffer({content(), skills(ids), SeatKind::Player}, roundDrop, dice).size();
  };
  EXPECT_EQ(offered("FORTUNE.1 FORTUNE.1.1.2.2 MIND.1"), 2U);
  EXPECT_EQ(offered("FORTUNE.1 FORTUNE.1.1.2.2 MIND.1 MIND.1.2"), 3U);
}

TEST(Bonus, UncannyMindFindsMoreLegendaryItems) {
  const auto legendaries = [](std::string_view ids) {
    RandomStream dice(1);
    int found = 0;
    for (int drop = 0; drop < 2000; ++drop) {
      const EffectId item = drawOffer({content(), skills(ids), SeatKind::Player}, roundDrop, dice).at(0);
      found += content()[item].tier == Tier::Legendary ? 1 : 0;
    }
    return found;
  };
  EXPECT_GT(legendaries("MIND.1 MIND.1.1.2.2 MYSTIC.1.1"), legendaries("MIND.1 MIND.1.1.2.2") + 50);
}

class BonusInAMatch : public testing::Test {
 protected:
  void TearDown() override { t.dice.verify(); }

  Drill t;
};

TEST_F(BonusInAMatch, MentalMysticismNeedsNoRead) {
  EXPECT_EQ(t.give("MIND.1.1.2.1 MYSTIC.1.2").rolls({hit(90)}).play("MIND.1.1.2.1 R", "R"), Win);
}

TEST_F(BonusInAMatch, ALossRefusedPaysAnItem) {
  EXPECT_EQ(t.give("MYSTIC.1.1.2.1 FORTUNE.1.1").rolls({hit(90)}).play("MYSTIC.1.1.2.1 R", "P"), Tie);
  EXPECT_EQ(t.tiersGained(), "B");
}

TEST_F(BonusInAMatch, AHunchComesMoreOften) {
  t.give("FORTUNE.1.1.2.1 MIND.1.2").rolls({hit(75), hit(90)}).play("FORTUNE.1.1.2.1 R", "R");
  EXPECT_TRUE(t.told("Read: Random"));
}

}  // namespace
}  // namespace srps::test
