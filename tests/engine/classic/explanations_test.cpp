#include <gmock/gmock.h>

#include "classic/match/futility.h"
#include "classic/match/narration.h"
#include "classic/match/story.h"
#include "effects/effect_test.h"
#include "support/words.h"

namespace srps::test {
namespace {

using testing::HasSubstr;

std::string futility(Drill& t, std::string_view id) {
  return inEnglish(reasonOf(futilityOf(content(), t.state, t.me, effect(id))));
}

/// Has the foe use something and pick Rock.
void foeOpensWith(Drill& t, const MatchAction& use) {
  t.start();
  const Table table{content(), t.state, t.dice, t.luckless, &t.log};
  ASSERT_FALSE(apply(table, t.foe, use));
  ASSERT_FALSE(apply(table, t.foe, Pick{Rock}));
}

TEST(Explanations, TwoThrowsAgainstTwoThrows) {
  for (const auto& [item, script] : {std::pair{"espresso_shot", "espresso_shot S +P"},
                                     {"schrodingers_amulet", "schrodingers_amulet P >S"}}) {
    Drill t;
    EXPECT_EQ(t.give(item, "espresso_shot").play(script, "espresso_shot R +S"), Loss);
    EXPECT_TRUE(t.told("meets Espresso Shot: both sides have two throws"));
  }
}

TEST(Explanations, ARescueAgainstAForcedWin) {
  for (const std::string id : {"mystic_pizza", "MYSTIC.1.1.2.1"}) {
    Drill t;
    EXPECT_EQ(t.give(id, "fait_accompli").play(id + " P", "fait_accompli R"), Loss);
    EXPECT_TRUE(t.told("can do nothing against Fait Accompli."));
  }
}

TEST(Explanations, EffectsThatCancelOutClaimNoWin) {
  Drill ties;
  EXPECT_EQ(ties.give("MYSTIC.1.1.1.2", "MYSTIC.1.1.1.2").rolls({hit(60), hit(60)}).play("R", "R"), Tie);
  EXPECT_TRUE(ties.told("Me's Alter Reality and Foe's Alter Reality cancel out."));
  EXPECT_FALSE(ties.told("into a win"));

  Drill forced;
  EXPECT_EQ(forced.give("wish_upon_a_star", "fait_accompli").play("wish_upon_a_star R", "fait_accompli S"),
            Tie);
  EXPECT_TRUE(forced.told("cancel out."));
  EXPECT_FALSE(forced.told("takes the round"));
}

TEST(Explanations, ARivalWhoWasSeenAndSwitched) {
  Drill t;
  EXPECT_EQ(t.give("dead_giveaway", "changed_my_mind").play("dead_giveaway P", "R changed_my_mind >S"), Loss);
  EXPECT_TRUE(t.told("Foe switched from Rock to Scissors, because of Changed My Mind."));
}

TEST(Explanations, AMissedHunch) {
  Drill t;
  t.give("FORTUNE.1.1.2.1").rolls({miss(50)}).play("FORTUNE.1.1.2.1 R", "R");
  EXPECT_TRUE(t.told("I've Got a Hunch misses"));
}

TEST(Explanations, ALastingItemThatNeverCameIntoPlay) {
  Drill t;
  t.give("threes_company hot_sauce").play("threes_company hot_sauce P", "R");
  t.playOut("WLLLL");
  EXPECT_TRUE(t.told("Three's Company never came into play"));
  EXPECT_FALSE(t.told("Hot Sauce never"));
}

TEST(Explanations, ATurnedRoundKeepsItsThrows) {
  EXPECT_EQ(inEnglish(describeRound({2, Rock, Rock, Win})), "Round 2: Rock against Rock, and yet you win.");
}

TEST(CosmicInsurance, KeepsWhatItsUserHasRunningForTheRound) {
  Drill t;
  t.give("wish_upon_a_star cosmic_insurance_policy").playOut("L");
  const Table table{content(), t.state, t.dice, t.luckless, &t.log};
  apply(table, t.foe, Pick{Rock});
  for (const char* id : {"wish_upon_a_star", "cosmic_insurance_policy"})
    ASSERT_FALSE(apply(table, t.me, UseItem{effect(id)}));
  EXPECT_EQ(t.play("S", "R"), Win);
  EXPECT_TRUE(roundsOf(t.log, t.me).back().followsRestart);
}

TEST(Futility, AForcedWinLeavesOnlyWhatCanAnswerIt) {
  Drill t;
  foeOpensWith(t.give("", "fait_accompli"), UseItem{effect("fait_accompli")});
  for (const char* id : {"mystic_pizza", "MYSTIC.1.1.2.1", "espresso_shot", "FORTUNE.1.1", "fortune_cookie"})
    EXPECT_THAT(futility(t, id), HasSubstr("the rival has forced this round")) << id;
  for (const char* id : {"wish_upon_a_star", "project_hail_mary", "FORTUNE.1.2.1", "focus_group"})
    EXPECT_EQ(futility(t, id), "") << id;
}

TEST(Futility, ACounterWaitsForItsTarget) {
  Drill t;
  foeOpensWith(t.give("", "MYSTIC.1.1.1"), UseSkill{effect("MYSTIC.1.1.1")});
  EXPECT_THAT(futility(t, "MIND.1.2.2.1"), HasSubstr("no skill this round that it can stop"));
  EXPECT_EQ(futility(t, "MYSTIC.1.2.1"), "");
}

TEST(Futility, TheThrowsStillMatterWhileAGambleCanBeCancelled) {
  for (const std::string mine : {"", "MYSTIC.1.2.1"}) {
    Drill t;
    foeOpensWith(t.give(mine, "FORTUNE.1.1"), UseSkill{effect("FORTUNE.1.1")});
    EXPECT_EQ(futility(t, "espresso_shot").empty(), !mine.empty());
  }
}

TEST(Stories, AHailMaryFromBehindIsAKnockoutAndNoScore) {
  Drill t;
  t.give("project_hail_mary").playOut("LL");
  t.rolls({draws(Rock), draws(Paper)}).play("project_hail_mary R", "R");
  const MatchStory story = storyOf(t.log, t.format).value();
  EXPECT_EQ(story.winner, t.me);
  EXPECT_TRUE(story.isKnockout);
  EXPECT_EQ(inEnglish(finalScore(story.score, t.format, t.me)), "KO");
}

TEST(Stories, ComebacksAndSweepsAreTold) {
  const auto storyAfter = [](std::string_view rounds) {
    Drill t;
    t.playOut(rounds);
    return storyOf(t.log, t.format).value();
  };
  EXPECT_TRUE(storyAfter("WLLLWWW").isComeback());
  EXPECT_FALSE(storyAfter("LWLWWW").isComeback());
  EXPECT_TRUE(storyAfter("LTLLL").isSweep());
  EXPECT_FALSE(storyAfter("WWWLW").isSweep());
}

}  // namespace
}  // namespace srps::test
