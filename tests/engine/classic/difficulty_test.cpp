#include <gmock/gmock.h>

#include "classic/career/season.h"
#include "classic/career/view.h"
#include "classic/kit/build.h"
#include "classic/sim/bots.h"
#include "classic/strategy/strategies.h"
#include "support/careers.h"
#include "support/device.h"
#include "support/drill.h"

namespace srps::test {
namespace {

const Content& hard() { return rulebooks().get(Difficulty::Hard); }

int oraclesIn(const Content& rules) {
  return countIf(rules.roster, [](const Rival& rival) { return rival.playbook.has(Strategy::Oracle); });
}

TEST(Difficulty, NeverChangesWhatASkillOrPowerupStates) {
  for (const Difficulty difficulty : every<Difficulty>()) {
    const Content& rules = rulebooks().get(difficulty);
    for (std::size_t index = 0; index < rules.effects.size(); ++index)
      EXPECT_EQ(rules.effects[index].numbers, content().effects[index].numbers);
  }
}

TEST(Difficulty, EachBottomSkillOfThePlayersCostsMoreThanTheLastExceptOnEasy) {
  const SkillSet path = skills("MIND.1 MIND.1.1 MIND.1.1.1 MIND.1.1.2");
  const SkillSet two = path | skills("MIND.1.1.1.1 MIND.1.1.1.2");
  const EffectId third = effect("MIND.1.1.2.1");
  EXPECT_EQ(priceOf(hard(), path, third), 20);
  EXPECT_EQ(priceOf(hard(), two, third), 60);
  EXPECT_EQ(priceOf(hard(), two, effect("MIND.1.1.1.1")), 40);
  EXPECT_EQ(costOf(hard(), two), 45 + 20 + 40);
  EXPECT_EQ(priceOf(hard(), two, third, SeatKind::Npc), 20);
  EXPECT_EQ(priceOf(content(), two, third), 44);
  EXPECT_EQ(priceOf(rulebooks().get(Difficulty::Easy), two, third), 20);

  const std::array trees{Tree::Mind};
  for (const int points : {164, 165}) {
    EXPECT_EQ(purchasable(hard(), trees, two, points).has(third), points == 165);
    EXPECT_EQ(judgePurchase(hard(), trees, two, points, third).has_value(), points == 164);
  }
}

TEST(Difficulty, OnlyHardHasOraclesAndTheyAreTheStrongestRivals) {
  EXPECT_EQ(oraclesIn(rulebooks().get(Difficulty::Easy)), 0);
  EXPECT_EQ(oraclesIn(content()), 0);
  EXPECT_EQ(oraclesIn(hard()), hard().npcs.oracles);
  EXPECT_EQ(std::ranges::max_element(hard().roster, {}, &Rival::startingElo)->playbook.primary,
            Strategy::Oracle);
  // So a false read never names it where it would be a giveaway.
  EXPECT_FALSE(contains(content().strategiesInPlay, Strategy::Oracle));
}

TEST(Rating, NoBonusTakesAnyoneAboveTheCeiling) {
  RiggedCareer career;
  career.playTo(CareerPhase::Finished);
  const int ceiling = content().elo.bonusCeiling;
  EXPECT_EQ(career.state.honours.tournaments.back().eloBonus, 0);
  EXPECT_THAT(career.state.stats.peakElo, testing::AllOf(testing::Gt(ceiling), testing::Lt(ceiling + 800)));
}

TEST(World, ARivalsOffstageThrowsAreDrawnByTheTimeTheyMeetThePlayer) {
  RiggedCareer career;
  career.winUntil(1, 2);
  career.playTo(CareerPhase::Match);
  const NpcRules& npcs = content().npcs;
  EXPECT_EQ(totalOf(career.state.tournament->match->state.seats[rivalSeat].seasonThrows),
            npcs.throwsAtSeasonStart + npcs.throwsPerMatch);
}

TEST(OracleRival, CountersFromTheFirstThrowWhatItLearntInOtherMatches) {
  Drill drill;
  drill.contenders[Seat::B].playbook = {Strategy::Oracle};
  for (int round = 0; round < 60; ++round)
    drill.contenders[Seat::B].opposingHistory.push_back(
        {Throw::Scissors, every<Throw>()[round % 3], round % 5 == 0});
  for (int round = 0; round < 3; ++round) EXPECT_EQ(drill.playNpc("S"), Outcome::Loss);
}

TEST(OracleRival, IsNamedByAReadAndForgetsEverythingInAWipe) {
  Drill drill;
  drill.contenders[Seat::B].playbook = {Strategy::Oracle};
  drill.contenders[Seat::B].opposingHistory.assign(20, {Throw::Rock, Throw::Rock, false});
  drill.give("MIND.1.2.1.1").rolls({draws(0, 2)}).playNpc("MIND.1.2.1.1 R");
  EXPECT_TRUE(drill.told("Read: Oracle"));
  EXPECT_EQ(drill.other().memory.oracle->history().size(), 1U);
}

TEST(OracleRival, FallsBackOnRockWhileCleanSlateLasts) {
  StrategyMemory memory;
  memory.oracle.emplace();
  memory.blindThrows = 1;
  RandomStream dice(1);
  ThrowCounts thrown;
  for (int trial = 0; trial < 60; ++trial)
    ++thrown[chooseThrow(content().strategies, Strategy::Oracle, memory, dice)];
  EXPECT_THAT(thrown[Throw::Rock], testing::AllOf(testing::Gt(45), testing::Lt(60)));
}

TEST(OracleRival, KnowsTheWholeCareerAndSurvivesAReloadAfterEveryAction) {
  Device device;
  device.signUpWithCharacter();
  device->setSettings({.jessie = false});
  device.careers().create({"Bo", "male_1", {}, Difficulty::Hard}, 2);
  const auto oracle = [&]() -> const Oracle* {
    const std::optional<LiveTournament>& live = device.career()->tournament;
    if (!live || !live->match || !live->match->state.seats[rivalSeat].memory.oracle) return nullptr;
    return &*live->match->state.seats[rivalSeat].memory.oracle;
  };
  const Content rules = publicRulesOf(hard());
  CareerBot bot(Bot::Expert, rules, 1);
  const auto step = [&] {
    CareerEvents events;
    ASSERT_FALSE(device.careers().play(bot.chooseAction(CareerView(hard(), *device.career())), events));
  };
  while (oracle() == nullptr) ASSERT_NO_FATAL_FAILURE(step());
  const std::vector<Exchange> history = throwHistoryOf(device.career()->stats);
  EXPECT_GT(history.size(), 30U);
  EXPECT_EQ(oracle()->history(), Oracle(history).history());

  while (oracle() != nullptr) {
    const Career before = *device.career();
    device.reload();
    ASSERT_NE(device.career(), nullptr);
    ASSERT_TRUE(*device.career() == before);
    ASSERT_NO_FATAL_FAILURE(step());
  }
}

TEST(HabitReport, NamesWhatThePlayerKeepsDoing) {
  RiggedCareer career;
  const CareerView view(content(), career.state);
  EXPECT_EQ(view.habits().readability, Readability::TooFewThrows);
  while (totalOf(view.careerTally().throws.thrown) < 30) {
    disarmRivals(career.state);
    const CareerAction rock = Pick{Throw::Rock};
    apply(content(), career.state, view.judge(rock) ? riggedAction(career.state, Outcome::Win) : rock,
          career.events);
  }
  const HabitReport report = view.habits();
  EXPECT_EQ(report.readability, Readability::Readable);
  EXPECT_EQ(report.habits.front().percent(), 100);
}

}  // namespace
}  // namespace srps::test
