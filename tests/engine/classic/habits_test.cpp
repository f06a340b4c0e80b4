#include "classic/strategy/habits.h"

#include <functional>

#include <gmock/gmock.h>

#include "core/random_stream.h"
#include "support/words.h"

namespace srps::test::habits_test {
namespace {

using enum Throw;
using Cue = Habit::Cue;
using Response = Habit::Response;

/// Gives a throw, or nothing for a random one. `last` is the round before, even in another match.
using Quirk = std::function<std::optional<Throw>(const Exchange& last, bool opening)>;

/// Matches of eight rounds against a random opponent.
std::vector<Exchange> played(std::size_t rounds, std::uint64_t seed, const Quirk& quirk = {}) {
  RandomStream dice(seed);
  std::vector<Exchange> history;
  Exchange last{};
  while (history.size() < rounds) {
    const bool opening = history.size() % 8 == 0;
    const Throw any = dice.anyThrow();
    last = {quirk ? quirk(last, opening).value_or(any) : any, dice.anyThrow(), opening};
    history.push_back(last);
  }
  return history;
}

std::string strongestHabit(const Quirk& quirk) {
  const std::vector<Habit> habits = habitsIn(played(300, 1, quirk));
  return habits.empty() ? "" : inEnglish(describe(habits.front()));
}

TEST(Habits, RandomPlayShowsNoneInOver95PercentOfTrials) {
  constexpr int trials = 1000;
  for (const std::size_t rounds : {20, 60, 300}) {
    int accused = 0;
    for (int seed = 0; seed < trials; ++seed) accused += habitsIn(played(rounds, seed)).empty() ? 0 : 1;
    EXPECT_LT(accused, trials * 2 / 100) << rounds;
  }
}

TEST(Habits, AreFoundInTheSituationThatCausesThem) {
  EXPECT_EQ(strongestHabit([](const Exchange&, bool) { return Rock; }), "You throw Rock 100% of the time.");
  EXPECT_EQ(strongestHabit([](const Exchange&, bool opening) {
              return opening ? std::optional(Scissors) : std::nullopt;
            }),
            "You open with Scissors 100% of the time.");
  EXPECT_EQ(strongestHabit([](const Exchange& last, bool) { return last.opponent; }),
            "You copy your rival's last throw 100% of the time.");
  EXPECT_EQ(strongestHabit([](const Exchange& last, bool) {
              return last.opponent == counterTo(last.person) ? std::optional(Paper) : std::nullopt;
            }),
            "After a loss you go to Paper 100% of the time.");
}

TEST(Habits, AModerateOneIsUsuallyFoundInAFullHistory) {
  RandomStream dice(5);
  // With the random throws that happen to be Paper, this is 58%.
  const Quirk quirk = [&](const Exchange& last, bool) {
    const bool lost = last.opponent == counterTo(last.person);
    return lost && dice.passes(Chance::percent(37)) ? std::optional(Paper) : std::nullopt;
  };
  int found = 0;
  for (int seed = 100; seed < 200; ++seed) {
    const std::vector<Habit> habits = habitsIn(played(300, seed, quirk));
    if (!habits.empty() && habits[0].cue == Cue::AfterLoss && habits[0].response == Response::Paper) ++found;
  }
  EXPECT_GE(found, 75);
}

TEST(Habits, ComeStrongestFirst) {
  const std::vector<Habit> habits =
      habitsIn(played(100, 1, [](const Exchange& last, bool) { return counterTo(last.person); }));
  ASSERT_GT(habits.size(), 1U);
  EXPECT_EQ(habits[0].response, Response::BeatOwn);
  EXPECT_TRUE(std::ranges::is_sorted(habits, std::greater{}, &Habit::evidence));
}

TEST(Habits, DoNotSpanMatches) {
  const std::vector<Exchange> oneRoundMatches(50, {Rock, Paper, true});
  EXPECT_THAT(habitsIn(oneRoundMatches), testing::ElementsAre(testing::Field(&Habit::cue, Cue::AnyRound),
                                                              testing::Field(&Habit::cue, Cue::Opening)));
}

TEST(Habits, TooFewThrowsIsNotUnreadable) {
  EXPECT_EQ(readabilityOf({}), Readability::TooFewThrows);
  EXPECT_EQ(readabilityOf(played(throwsToProveUnreadable - 1, 1)), Readability::TooFewThrows);
  EXPECT_EQ(readabilityOf(played(throwsToProveUnreadable, 1)), Readability::Unreadable);
  EXPECT_EQ(readabilityOf(std::vector<Exchange>(6, {Rock, Rock, false})), Readability::TooFewThrows);
  EXPECT_EQ(readabilityOf(std::vector<Exchange>(7, {Rock, Rock, false})), Readability::Readable);
}

TEST(Habits, AreDescribedToTheNearestPercent) {
  EXPECT_EQ(inEnglish(describe({Cue::AfterTie, Response::Change, 7, 8, 0})),
            "After a tie you change your throw 88% of the time.");
  EXPECT_EQ(inEnglish(describe({Cue::AfterRock, Response::Rock, 2, 3, 0})),
            "After throwing Rock you stay on Rock 67% of the time.");
  EXPECT_EQ(inEnglish(describe({Cue::AfterRock, Response::Paper, 7, 12, 0})),
            "After throwing Rock you go to Paper 58% of the time.");
}

}  // namespace
}  // namespace srps::test::habits_test
