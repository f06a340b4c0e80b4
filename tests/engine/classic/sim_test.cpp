#include <gmock/gmock.h>

#include "classic/career/consistency.h"
#include "classic/kit/build.h"
#include "classic/sim/estimate.h"
#include "classic/sim/gauntlet.h"
#include "classic/sim/parallel.h"
#include "support/careers.h"
#include "support/device.h"
#include "support/drill.h"

namespace srps::test {
namespace {

double winRateOf(const SimTotals& totals) {
  return static_cast<double>(totals.matchesWon) / static_cast<double>(totals.matches);
}

double winRateIn(const GauntletPlan& plan) {
  std::vector<Sample> seasons;
  for (const double share : runGauntlet(content(), plan)) seasons.push_back({share});
  return estimateOf(seasons).value;
}

TEST(Bots, FinishCareersWithOnlyLegalActionsAtEveryDifficulty) {
  for (const Difficulty difficulty : every<Difficulty>()) {
    const Content& rules = rulebooks().get(difficulty);
    for (const Bot bot : every<Bot>()) {
      const CareerSimulator simulator(rules, {.bot = bot, .seed = static_cast<std::uint64_t>(difficulty)});
      for (int number = 0; number < 2; ++number)
        EXPECT_EQ(inconsistencyIn(rules, simulator.play(number)), std::nullopt);
    }
  }
}

TEST(Bots, AreGivenNoRivalsPlaybook) { EXPECT_THAT(publicRulesOf(content()).roster, testing::IsEmpty()); }

TEST(Bots, RankFromRandomToExpert) {
  const auto rateOf = [](Bot bot) {
    return winRateOf(simulateCareers(content(), {.careers = 6, .bot = bot}));
  };
  const double casual = rateOf(Bot::Casual);
  EXPECT_LT(rateOf(Bot::Random) + 0.1, casual);
  EXPECT_LT(casual + 0.05, rateOf(Bot::Expert));
}

TEST(Simulation, GivesTheSameTotalsOnAnyNumberOfThreads) {
  const SimPlan plan{.careers = 7, .bot = Bot::Casual, .seed = 5};
  const SimTotals alone = simulateCareers(content(), plan);
  for (const int threads : {1, 3, 50}) {
    std::vector<int> progress;
    EXPECT_EQ(
        simulateCareersInParallel(content(), plan, threads, [&](int done) { progress.push_back(done); }),
        alone);
    EXPECT_THAT(progress, testing::ElementsAre(1, 2, 3, 4, 5, 6, 7));
  }
}

TEST(Simulation, PassesOnAFailureFromAnyThread) {
  const auto failOnOne = [](int number) {
    if (number == 40) throw std::logic_error("forty");
  };
  EXPECT_THROW(forEachInParallel(100, 4, failOnOne), std::logic_error);
}

TEST(Gauntlet, IsHarderAtTheTopLevelAndEasierWithAGift) {
  const GauntletPlan top{
      .bot = Bot::Casual, .skills = skills("MYSTIC.1 MYSTIC.1.1"), .level = 5, .seasons = 30};
  GauntletPlan bottom = top;
  bottom.level = 1;
  GauntletPlan helped = top;
  helped.gift = effect("fait_accompli");
  EXPECT_GT(winRateIn(bottom), winRateIn(top) + 0.05);
  EXPECT_GT(winRateIn(helped), winRateIn(top) + 0.05);
}

/// Starts every item that it can, keeps those that pay for streaks, and wins every round that it can see.
CareerAction farmingAction(const Career& career) {
  const Progress& progress = career.progress;
  if (progress.phase == CareerPhase::TreeChoice)
    return ChooseTree{career.identity.trees.empty() ? Tree::Fortune : Tree::Mystic};
  const std::vector<CareerAction> legal = legalActions(content(), career);
  for (const CareerAction& action : legal) {
    const auto* training = std::get_if<TrainingAction>(&action);
    if (training != nullptr && std::holds_alternative<AddSkill>(*training)) return action;
    const auto* move = std::get_if<MatchAction>(&action);
    if (move != nullptr && std::holds_alternative<UseItem>(*move)) return action;
  }
  if (progress.phase != CareerPhase::Match) return riggedAction(career, Outcome::Win);
  const SeatState& own = career.tournament->match->state.seats[playerSeat];
  const std::vector<EffectId>& overflow = own.loot.overflow;
  const auto isIdle = [](EffectId item) { return content()[item].rewards.empty(); };
  const auto idle = std::ranges::find_if(own.kit.items, isIdle);
  const auto paying = std::ranges::find_if_not(overflow, isIdle);
  if (!own.loot.offers.empty() || idle == own.kit.items.end() || paying == overflow.end())
    return riggedAction(career, Outcome::Win);
  return ReplaceItem{static_cast<int>(paying - overflow.begin()),
                     static_cast<int>(idle - own.kit.items.begin())};
}

TEST(Farming, CannotMakeAMatchEndless) {
  for (const std::uint64_t seed : {1, 2, 3}) {
    Career career = newCareer(content(), {"Alex", "female_1"}, seed);
    CareerEvents events;
    for (int actionsThisMatch = 0; career.progress.phase != CareerPhase::Finished; events.clear()) {
      disarmRivals(career);
      ASSERT_FALSE(apply(content(), career, farmingAction(career), events));
      actionsThisMatch = career.progress.phase == CareerPhase::Match ? actionsThisMatch + 1 : 0;
      ASSERT_LT(actionsThisMatch, 500);
    }
  }
}

TEST(Estimate, PoolsTheSamplesAndTakesItsMarginFromHowTheyDiffer) {
  const Estimate even = estimateOf(std::vector<Sample>{{1, 2}, {3, 6}});
  EXPECT_DOUBLE_EQ(even.value, 0.5);
  EXPECT_DOUBLE_EQ(even.margin, 0);
  EXPECT_NEAR(estimateOf(std::vector<Sample>{{0}, {2}}).margin, 1.96, 1e-9);
  EXPECT_DOUBLE_EQ(estimateOf({}).value, 0);
}

}  // namespace
}  // namespace srps::test
