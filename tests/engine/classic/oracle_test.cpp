#include "classic/strategy/oracle.h"

#include <functional>

#include <gmock/gmock.h>

#include "core/random_stream.h"
#include "support/scripted_dice.h"

namespace srps::test::oracle_test {
namespace {

using enum Throw;

/// Chooses a throw, given the round before.
using Person = std::function<Throw(const Exchange& last)>;

/// The oracle's wins minus losses.
int leadOver(const Person& person, int rounds, Oracle& oracle) {
  RandomStream dice(1);
  Exchange last{};
  int lead = 0;
  for (int round = 0; round < rounds; ++round) {
    last = {person(last), oracle.choose(dice), false};
    lead += static_cast<int>(outcomeOf(last.opponent, last.person)) - static_cast<int>(Outcome::Tie);
    oracle.observe(last.person, last.opponent);
  }
  return lead;
}

int leadOver(const Person& person, int rounds) {
  Oracle oracle;
  return leadOver(person, rounds, oracle);
}

Person looping(std::string_view letters) {
  return [letters, next = std::size_t{0}](const Exchange&) mutable {
    return *throwFromLetter(letters[next++ % letters.size()]);
  };
}

TEST(Oracle, ExpectsAStrangerToOpenWithPaperAndUsesNoRoll) {
  ScriptedDice dice;
  EXPECT_EQ(Oracle().choose(dice), Scissors);
}

TEST(Oracle, LearnsLoops) {
  for (const std::string_view loop : {"R", "P", "S", "RPS", "SPR", "RRP", "RRPPSS", "RPRSSPR"}) {
    EXPECT_GE(leadOver(looping(loop), 100), 65) << loop;
  }
}

TEST(Oracle, LearnsRepliesToItsOwnThrows) {
  EXPECT_GE(leadOver([](const Exchange& last) { return last.opponent; }, 100), 75);
  EXPECT_GE(leadOver([](const Exchange& last) { return counterTo(last.opponent); }, 100), 75);
  const Person winStayLoseShift = [](const Exchange& last) {
    return outcomeOf(last.person, last.opponent) == Outcome::Win ? last.person : counterTo(last.person);
  };
  EXPECT_GE(leadOver(winStayLoseShift, 100), 75);
}

TEST(Oracle, FollowsAChangeOfPlan) {
  Oracle oracle;
  leadOver(looping("RPS"), 150, oracle);
  EXPECT_GE(leadOver(looping("SPR"), 30, oracle), 15);
}

TEST(Oracle, CannotBeatRandomPlay) {
  RandomStream dice(7);
  EXPECT_NEAR(leadOver([&](const Exchange&) { return dice.anyThrow(); }, 3000), 0, 135);  // three sigma
}

TEST(Oracle, ThrowsAtRandomWhileItIsOutguessed) {
  Oracle oracle;
  ScriptedDice dice;
  for (int round = 0; round < 5; ++round) {
    const Throw thrown = oracle.choose(dice);
    oracle.observe(counterTo(thrown), thrown);
  }
  dice.expect({draws(Rock), draws(Paper)});
  EXPECT_EQ(oracle.choose(dice), Rock);
  EXPECT_EQ(oracle.choose(dice), Paper);
  EXPECT_GE(leadOver(looping("R"), 40, oracle), 20);
}

TEST(Oracle, RemembersHowAPersonOpens) {
  Oracle oracle;
  for (int match = 0; match < 3; ++match) {
    oracle.beginMatch();
    leadOver(looping("SRPRP"), 5, oracle);
  }
  oracle.beginMatch();
  ScriptedDice dice;
  EXPECT_EQ(oracle.choose(dice), Rock);
}

TEST(Oracle, MarksTheExchangesThatOpenMatches) {
  Oracle oracle;
  oracle.observe(Rock, Paper);
  oracle.observe(Paper, Paper);
  oracle.beginMatch();
  oracle.beginMatch();
  oracle.observe(Scissors, Rock);
  EXPECT_THAT(oracle.history(),
              testing::ElementsAre(Exchange{Rock, Paper, true}, Exchange{Paper, Paper, false},
                                   Exchange{Scissors, Rock, true}));
}

TEST(Oracle, KeepsTheEndOfALongHistory) {
  std::vector<Exchange> history(Oracle::longestHistory + 1, {Rock, Rock, false});
  history.front().person = Paper;
  Oracle oracle(history);
  EXPECT_EQ(oracle.history(), std::vector(history.begin() + 1, history.end()));

  oracle.observe(Scissors, Paper);
  EXPECT_EQ(oracle.history().size(), Oracle::longestHistory - Oracle::forgottenAtOnce + 1);
  EXPECT_EQ(oracle.history().back().person, Scissors);
}

TEST(Oracle, PlaysTheSameWhenRebuiltFromItsHistory) {
  RandomStream dice(3);
  Oracle oracle;
  for (int round = 0; round < 450; ++round) {
    Oracle rebuilt(oracle.history());
    if (round % 7 == 0) {
      oracle.beginMatch();
      rebuilt.beginMatch();
    }
    ASSERT_EQ(rebuilt, oracle);
    RandomStream sameDice = dice;
    const Throw thrown = oracle.choose(dice);
    ASSERT_EQ(rebuilt.choose(sameDice), thrown) << round;
    ASSERT_EQ(sameDice, dice) << round;
    oracle.observe(dice.anyThrow(), thrown);
  }
}

TEST(Oracle, CluesAndWeightsStayWithinTheBoundsThatKeepSumsIn32Bits) {
  const auto within = [](int bound) {
    return testing::Each(testing::AllOf(testing::Ge(-bound), testing::Le(bound)));
  };
  EXPECT_THAT(oracle::fittedWeights.direct, within(oracle::Weights::largest));
  EXPECT_THAT(oracle::fittedWeights.gates, testing::Each(within(oracle::Weights::largest)));

  oracle::Panel panel;
  std::vector<Exchange> history;
  while (history.size() < Oracle::longestHistory) {
    history.push_back({Paper, Rock, history.empty()});
    panel.learn(history);
  }
  EXPECT_THAT(panel.clues(history).values, testing::Each(within(2 * oracle::unit)));
}

TEST(Oracle, RepliesForMarginAndNotJustToTheLikeliestThrow) {
  EXPECT_EQ(oracle::bestReplyTo({{60, 20, 20}}), Paper);
  // Paper would beat 45 and lose to 40. Rock beats 40 and loses to 15.
  EXPECT_EQ(oracle::bestReplyTo({{45, 15, 40}}), Rock);
}

}  // namespace
}  // namespace srps::test::oracle_test
