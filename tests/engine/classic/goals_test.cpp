#include "classic/career/goals.h"

#include <set>

#include <gtest/gtest.h>

#include "support/careers.h"
#include "support/drill.h"
#include "support/logs.h"
#include "support/words.h"

namespace srps::test::goals_test {
namespace {

using enum CareerPhase;

constexpr CompetitorId anyRival{0};

SeasonGoal goal(std::string_view id, int tier = 1) {
  const auto found = std::ranges::find(content().goals, id, &Goal::id);
  return {1, static_cast<int>(found - content().goals.begin()), tier};
}

/// Has played only those matches, all in season 1.
int progress(const SeasonGoal& asked, std::vector<MatchRecord> matches) {
  Career career = RiggedCareer().state;
  career.world.nemesis = {CompetitorId{1}};
  for (MatchRecord& match : matches) match.season = 1;
  career.stats.matches = std::move(matches);
  return progressTowards(content(), career, asked);
}

MatchRecord semifinal(CompetitorId rival, std::string_view rounds) {
  MatchRecord match = matchOf(rival, rounds);
  match.events.push_back({MatchEnded{match.won ? playerSeat : rivalSeat}});
  return match;
}

MatchRecord drilled(const Drill& drill) {
  MatchRecord match = semifinal(anyRival, "PR PR PR");
  match.events = drill.log;
  return match;
}

TEST(Goals, CountOnlyTheWinsThatTheyName) {
  const MatchRecord sweep = semifinal(anyRival, "PR PR PR");
  const MatchRecord comeback = semifinal(CompetitorId{1}, "SR PR RS SP");
  const MatchRecord loss = semifinal(anyRival, "SR SR SR");
  EXPECT_EQ(progress(goal("long_season"), {sweep, loss, comeback}), 2);
  EXPECT_EQ(progress(goal("shutouts"), {sweep, loss, comeback}), 1);
  EXPECT_EQ(progress(goal("from_behind"), {sweep, loss, comeback}), 1);
  EXPECT_EQ(progress(goal("full_hand"), {sweep, loss}), 0);
  EXPECT_EQ(progress(goal("full_hand"), {comeback}), 1);
  EXPECT_EQ(progress(goal("old_scores"), {sweep, loss, comeback}), 0);
  EXPECT_EQ(progress(goal("old_scores"), {loss, sweep}), 1);
  EXPECT_EQ(progress(goal("grudge_match"), {sweep}), 0);
  EXPECT_EQ(progress(goal("grudge_match"), {comeback}), 1);
  EXPECT_EQ(progress(goal("topple"), {sweep}), 0);
  EXPECT_EQ(progress(goal("topple"), {semifinal(CompetitorId{98}, "PR PR PR")}), 1);
  MatchRecord upset = sweep;
  upset.opponentElo = upset.elo.before + 1;
  EXPECT_EQ(progress(goal("giant_killer"), {sweep, upset}), 1);
}

TEST(Goals, CountFinalsFromTheTournamentThatTheyName) {
  MatchRecord lostFinal = matchOf(anyRival, "SR SR SR SR");
  lostFinal.playersLeft = 2;
  lostFinal.tier = 2;
  EXPECT_EQ(progress(goal("one_step_further", 2), {lostFinal}), 1);
  EXPECT_EQ(progress(goal("one_step_further", 3), {lostFinal}), 0);
  EXPECT_EQ(progress(goal("silverware", 2), {lostFinal}), 0);
  EXPECT_EQ(inEnglish(describe(content(), goal("silverware", 2))),
            "Win the Regional title, or a higher one.");
}

TEST(Goals, CountThePlayersOwnSkillsAndItemsThatWorked) {
  Drill t;
  t.give("FORTUNE.1.1 MYSTIC.1.1 padlock", "FORTUNE.1.1 hot_sauce");
  t.rolls({hit(75)}).play("R", "hot_sauce FORTUNE.1.1 R");
  t.rolls({miss(30)}).play("R", "R");
  for (const char* id : {"lucky_streak", "tie_bender", "no_hoarding"})
    EXPECT_EQ(progress(goal(id), {drilled(t)}), 0) << id;
  EXPECT_EQ(progress(goal("bare_hands"), {drilled(t)}), 1);
  t.rolls({hit(75)}).play("padlock FORTUNE.1.1 R", "R");
  t.rolls({hit(30)}).play("R", "R");
  for (const char* id : {"lucky_streak", "tie_bender", "no_hoarding"})
    EXPECT_EQ(progress(goal(id), {drilled(t)}), 1) << id;
  EXPECT_EQ(progress(goal("bare_hands"), {drilled(t)}), 0);
}

TEST(Goals, PayIntoTheNextLoadoutOnlyIfMet) {
  for (const Outcome outcome : {Outcome::Win, Outcome::Loss}) {
    RiggedCareer career;
    career.playTo(PreSeason);

    career.state.honours.goals = {goal("silverware")};
    career.playTo(Training, outcome);
    career.playTo(PreSeason);
    const std::vector<EffectId>& items = career.state.progress.kit.items;
    const bool isMet = outcome == Outcome::Win;
    EXPECT_EQ(career.state.honours.goals.front().isMet, isMet);
    EXPECT_EQ(items.size(), 5U) << "its slots were full already";
    EXPECT_EQ(content()[items.back()].tier == Tier::Legendary, isMet);
  }
}

TEST(Goals, AreSetEachSeasonToSuitThePlayerAndVary) {
  EXPECT_GE(content().goals.size(), 12U);
  for (const Outcome outcome : {Outcome::Win, Outcome::Loss}) {
    RiggedCareer career;
    career.playTo(Finished, outcome);
    ASSERT_EQ(career.state.honours.goals.size(), 10U);
    std::set<int> different;
    for (const SeasonGoal& set : career.state.honours.goals) {
      const Goal& asked = content().goals[set.goal];
      EXPECT_EQ(set.tier, set.season > 1 && outcome == Outcome::Win ? 5 : 1);
      EXPECT_TRUE(asked.fromTier <= set.tier && set.tier <= asked.toTier) << asked.id;
      EXPECT_TRUE(asked.feat != Feat::GamblesWon && asked.feat != Feat::TiesTurned) << "it has no such skill";
      different.insert(set.goal);
    }
    EXPECT_GE(different.size(), 6U);
  }
}

}  // namespace
}  // namespace srps::test::goals_test
