#include <gtest/gtest.h>

#include "classic/career/view.h"
#include "classic/kit/build.h"
#include "support/careers.h"
#include "support/drill.h"
#include "support/words.h"

namespace srps::test::training_test {
namespace {

using enum CareerPhase;

class Skills : public testing::Test {
 protected:
  /// The refusal, or nothing.
  std::string act(const TrainingAction& action) {
    return inEnglish(reasonOf(apply(content(), career.state, action, career.events)));
  }
  std::string add(std::string_view id) { return act(AddSkill{effect(id)}); }
  SkillSet build() const { return view.progress().kit.skills; }

  RiggedCareer career;
  CareerView view{content(), career.state};
};

TEST_F(Skills, ATreeCosts245AtListPrices) {
  for (const Tree tree : every<Tree>())
    EXPECT_EQ(costOf(content(), skillsOf(content(), tree), SeatKind::Npc), 245);
}

TEST_F(Skills, BuyingNeedsTheTreeTheParentAndThePoints) {
  EXPECT_EQ(add("MIND.1"), "Choose a tree first.");
  act(ChooseTree{Tree::Mind});
  EXPECT_EQ(act(LockIn{}), "Add at least one skill first.");
  EXPECT_EQ(add("MYSTIC.1"), "That skill is not in your trees.");
  EXPECT_EQ(add("MIND.1.1"), "Add the skill above it first.");
  EXPECT_EQ(add("MIND.1"), "");
  EXPECT_EQ(add("MIND.1.1"), "");
  EXPECT_EQ(add("MIND.1.2"), "You do not have enough points.");
  EXPECT_EQ(view.pointsLeft(), 0);
  EXPECT_GT(view.radar()[Axis::Reading], 0);
  EXPECT_EQ(act(RemoveSkill{effect("MIND.1")}), "");
  EXPECT_EQ(view.pointsLeft(), 15);
}

TEST_F(Skills, MidSeasonBuysCanBeUndoneButLockedOnesStayAndNothingIsDealt) {
  career.playTo(Tuning);
  const std::vector<EffectId> items = view.progress().kit.items;
  EXPECT_EQ(act(RemoveSkill{effect("MIND.1")}), "It is locked in until the off-season.");
  EXPECT_EQ(add("MIND.1.2"), "");
  EXPECT_EQ(act(RemoveSkill{effect("MIND.1.2")}), "");
  EXPECT_EQ(add("MIND.1.1"), "");
  EXPECT_EQ(act(LockIn{}), "");
  EXPECT_EQ(view.tier(), 2);
  EXPECT_EQ(view.progress().kit.items, items);
}

TEST_F(Skills, TheOffSeasonRefundsEverythingAndOffersTheLastBuild) {
  career.playTo(TreeChoice, Outcome::Loss);
  EXPECT_EQ(act(ChooseTree{Tree::Mind}), "You already have that tree.");
  act(ChooseTree{Tree::Fortune});
  EXPECT_EQ(view.progress().kit, Kit());
  EXPECT_EQ(view.pointsLeft(), 40);
  EXPECT_EQ(act(RestoreBuild{}), "");
  EXPECT_EQ(build(), skills("MIND.1"));
  EXPECT_EQ(add("MYSTIC.1"), "That skill is not in your trees.");
  act(LockIn{});
  EXPECT_EQ(view.progress().kit.items.size(), 5U);
  career.playTo(Training, Outcome::Loss);
  EXPECT_EQ(view.treesOf(playerId).size(), 2U);
}

TEST_F(Skills, TournamentEffectsEndWithTheTournamentAndSeasonOnesLast) {
  career.playTo(PreSeason);
  career.state.progress.kit.running = {{effect("padlock")}, {effect("smart_glasses")}, {effect("molasses")}};
  career.playMatch(Outcome::Win);
  EXPECT_EQ(view.progress().kit.running.size(), 2U);
  career.playMatch(Outcome::Win);
  EXPECT_EQ(view.progress().kit.running.size(), 1U);
}

TEST(Rivals, StartOnTheirBudgetsAndOnlyEverAddSkills) {
  Career career = newCareer(content(), {"Alex", "male_1"}, 1);
  const World first = career.world;
  CareerEvents events;
  while (career.honours.seasons.empty())
    apply(content(), career, riggedAction(career, Outcome::Loss), events);
  int grown = 0;
  for (int index = 0; index < 99; ++index) {
    const RivalState& rival = career.world.rivals[index];
    const int level = content().roster[index].level;
    EXPECT_EQ(first.rivals[index].points,
              content().roster[index].champion ? 150 : (std::array{5, 15, 35, 55, 75}[level - 1]));
    EXPECT_GE(rival.points, first.rivals[index].points + 2 * level);
    for (const EffectId skill : first.rivals[index].kit.skills) EXPECT_TRUE(rival.kit.skills.has(skill));
    grown += rival.kit.skills != first.rivals[index].kit.skills ? 1 : 0;
  }
  EXPECT_GT(grown, 10);
}

}  // namespace
}  // namespace srps::test::training_test
