#include <gmock/gmock.h>

#include "classic/career/world.h"
#include "classic/kit/build.h"
#include "classic/match/match.h"
#include "classic/npc/offstage.h"
#include "classic/npc/shrewd_policy.h"
#include "support/careers.h"
#include "support/drill.h"
#include "support/random_match.h"

namespace srps::test {
namespace {

constexpr Temperament shrewd{.level = 5, .isShrewd = true};

CompetitorId idOf(const Champion& champion) { return static_cast<CompetitorId>(champion.rival); }

TEST(Champions, AreEightAndEachIsInEveryWorld) {
  ASSERT_EQ(content().champions.size(), 8U);
  RiggedCareer career;
  for (const Champion& champion : content().champions)
    career.state.world.rivals[champion.rival].standing.elo = 1;
  const Bracket bracket = drawBracket(content(), career.state, content().topTier(), {});
  for (const Champion& champion : content().champions) EXPECT_TRUE(contains(bracket.seeds, idOf(champion)));
}

TEST(Champions, StartEachSeasonAtLeastAtTheirFirstRatingAndWithTheirKit) {
  World world = newWorld(content(), 1);
  const Champion& champion = content().champions.front();
  world.rivals[champion.rival].standing.elo = 1;
  openWorldSeason(content(), world);
  EXPECT_EQ(world.rivals[champion.rival].standing.elo, content().roster[champion.rival].startingElo);
  EXPECT_EQ(world.rivals[champion.rival].kit.items,
            std::vector(champion.kit.begin(), champion.kit.begin() + 3));
}

TEST(Champions, BuyLegalBuildsByPlanWhateverTheDice) {
  for (const Champion& champion : content().champions) {
    const Rival& rival = content().roster[champion.rival];
    const int points = allowanceOf(content(), rival, content().seasons());
    std::array<SkillSet, 2> builds;
    for (const int seed : {0, 1}) {
      RandomStream dice(seed);
      growBuild(content(), rival, builds[seed], points, dice);
    }
    EXPECT_EQ(builds[0], builds[1]);
    EXPECT_TRUE(builds[0].has(champion.plan.front()));
    EXPECT_LE(costOf(content(), builds[0], SeatKind::Npc), points);
    for (const EffectId skill : builds[0]) EXPECT_TRUE(contains(treesOf(rival), *content()[skill].tree));
  }
}

TEST(Champions, BuyACounterToTheTreeThatHasBeenBeatingThem) {
  RiggedCareer career;
  career.state.identity.trees = {Tree::Mind};
  const Champion& champion = content().champions.back();
  RivalState& state = career.state.world.rivals[champion.rival];
  state.points += 100;
  World unbeaten = career.state.world;
  EXPECT_THAT(closeWorldSeason(content(), unbeaten), testing::IsEmpty());
  EXPECT_FALSE(unbeaten.rivals[champion.rival].kit.skills.has(effect("MYSTIC.1.2.2")));

  rateMatch(content(), career.state, playerId, idOf(champion));
  EXPECT_THAT(closeWorldSeason(content(), career.state.world),
              testing::ElementsAre(Retooling{idOf(champion), Tree::Mind}));
  EXPECT_TRUE(state.kit.skills.has(effect("MYSTIC.1.2.2")));
}

TEST(Champions, ChooseTheSameWhateverTheyCannotSee) {
  RandomStream dice(1);
  int choices = 0;
  for (int trial = 0; trial < 300; ++trial) {
    LiveMatch match = randomMatch(dice);
    while (const std::optional<Seat> actor = actorOf(match.state)) {
      if (actor == playerSeat) {
        apply(tableOf(match), playerSeat, dice.pickFrom(legalActions(content(), match.state, playerSeat)));
        continue;
      }
      LiveMatch other = match;
      SeatState& hidden = other.state.seats[playerSeat];
      const Kit stranger = randomContender(SeatKind::Player, dice).kit;
      hidden.kit = {stranger.skills, stranger.items, hidden.kit.running};
      if (hidden.thisRound.pick) hidden.thisRound.pick = hidden.thisRound.firstPick = dice.anyThrow();
      const std::optional<EffectId> item = chooseItemShrewdly(tableOf(match), rivalSeat);
      const std::optional<EffectId> skill = chooseSkillShrewdly(tableOf(match), rivalSeat);
      ASSERT_EQ(chooseItemShrewdly(tableOf(other), rivalSeat), item);
      ASSERT_EQ(chooseSkillShrewdly(tableOf(other), rivalSeat), skill);
      choices += item || skill ? 1 : 0;
      playNpcTurn(tableOf(match), rivalSeat, shrewd);
    }
  }
  EXPECT_GT(choices, 500);
}

TEST(Champions, KeepAForcedWinForWhenItDecidesSomething) {
  Drill t;
  t.contenders[Seat::B].playbook = {Strategy::PuristRock};
  t.give("", "fait_accompli");
  for (int round = 0; round < 3; ++round) EXPECT_EQ(t.playNpc("P", shrewd), Outcome::Win);
  EXPECT_EQ(t.playNpc("P", shrewd), Outcome::Loss);
}

TEST(Champions, StopGamblingOnceTheyHaveRunIntoACooler) {
  Drill t;
  t.contenders[Seat::B].playbook = {Strategy::PuristRock};
  EXPECT_EQ(t.give("MIND.1.2.2", "FORTUNE.1.1.1.1").rolls({hit(50)}).playNpc("R", shrewd), Outcome::Win);
  for (int round = 0; round < 5; ++round) EXPECT_EQ(t.playNpc("R", shrewd), Outcome::Tie);
}

}  // namespace
}  // namespace srps::test
