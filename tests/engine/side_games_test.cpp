#include <gmock/gmock.h>

#include "core/text.h"
#include "modes/challenge.h"
#include "modes/exhibition.h"
#include "support/careers.h"
#include "support/device.h"
#include "support/logs.h"

namespace srps::test {
namespace {

constexpr int christmas = 20'812;

Contest challengeOf(std::string_view code) { return {content(), challengePlan(content(), code)}; }

Contest playedOut(Contest contest, std::uint64_t seed = 1) {
  for (RandomStream dice(seed); !contest.isOver();) {
    contest.beginMatch();
    EXPECT_FALSE(contest.apply(dice.pickFrom(contest.legalActions())));
  }
  return contest;
}

TEST(Challenge, ItsCodeIsTheUtcDateOrAnyPlainWord) {
  EXPECT_EQ(codeOfDay(0), "1970-01-01");
  EXPECT_EQ(codeOfDay(christmas), "2026-12-25");
  EXPECT_EQ(challengeCode("Pub-Quiz-7"), "pub-quiz-7");
  for (const std::string& bad : {std::string(), std::string("<b>"), std::string("é"), std::string(33, 'a')})
    EXPECT_EQ(challengeCode(bad), std::nullopt);
}

TEST(Challenge, TheSameCodeAndMovesGiveTheSameTournament) {
  int champions = 0;
  for (int day = christmas; day < christmas + 40; ++day) {
    const Contest mine = playedOut(challengeOf(codeOfDay(day)), day);
    Contest theirs = challengeOf(codeOfDay(day));
    theirs.repeat(mine.moves());
    EXPECT_TRUE(theirs.isOver());
    EXPECT_TRUE(theirs.match() == mine.match());
    EXPECT_FALSE(mine.plan().kit == challengeOf(codeOfDay(day + 1)).plan().kit);
    champions += finishOf(mine) == "Champion" ? 1 : 0;
  }
  EXPECT_THAT(champions, testing::AllOf(testing::Gt(0), testing::Lt(30)));
}

TEST(Challenge, AStreakCountsEachDayOnceAndEndsWithAMissedDay) {
  const Contest finished = playedOut(challengeOf("x"));
  DailyRecord record;
  record.note(christmas, challengeOf("x"));
  EXPECT_EQ(record.streakOn(christmas), 0);
  for (const int day : {christmas, christmas, christmas + 1}) record.note(day, finished);
  EXPECT_EQ(record.streakOn(christmas + 2), 2);
  EXPECT_EQ(record.streakOn(christmas + 3), 0);
  record.note(christmas + 3, finished);
  EXPECT_EQ(record.streak, 1);
  EXPECT_EQ(record.bestStreak, 2);
}

TEST(Challenge, NeedsNoAccountAndSurvivesAReload) {
  const Contest attempt = playedOut(challengeOf(codeOfDay(christmas)));
  Device device;
  device->noteDaily(christmas, attempt);
  device.reload();
  EXPECT_TRUE(device->daily().attemptOn(content(), christmas).match() == attempt.match());
  EXPECT_TRUE(device->daily().attemptOn(content(), christmas + 1).moves().empty());
  EXPECT_THAT(device.buckets(), testing::ElementsAre(testing::Key("srps_meta")));
}

TEST(Challenge, MovesMadeUnderOtherRulesAreNotReplayed) {
  DailyRecord record;
  record.note(christmas, playedOut(challengeOf(codeOfDay(christmas))));
  Content updated = content();
  std::ranges::reverse(updated.roster);
  EXPECT_TRUE(record.attemptOn(updated, christmas).moves().empty());
  EXPECT_TRUE(record.attemptOn(content(), christmas).isOver());
}

TEST(Challenge, TheResultHasALineAMatchAndALink) {
  const Contest attempt = playedOut(challengeOf("x"));
  const std::string text = resultToPaste(attempt, "x", 4, "https://example.org/game/");
  EXPECT_EQ(split(text, '\n').size(), attempt.results().size() + 4);
  EXPECT_THAT(text, testing::EndsWith("Streak: 4\nhttps://example.org/game/?challenge=x"));
}

TEST(Exhibition, ASkillComesWithItsPathAndGoesWithItsBranch) {
  ExhibitionSetup setup;
  choose(content(), setup, effectNamed("MIND.1.1.1"));
  EXPECT_EQ(setup.skills.size(), 3);
  for (int copies = 0; copies < 9; ++copies) choose(content(), setup, effectNamed("padlock"));
  EXPECT_EQ(setup.items.size(), 5);
  choose(content(), setup, effectNamed("MIND.1"));
  EXPECT_TRUE(setup.skills.empty());
  EXPECT_EQ(sizeOf(setup.items), content().items.slots);
}

TEST(Exhibition, AnyBuildPlaysOneMatchAgainstAnyRival) {
  RandomStream dice(1);
  for (int opponent = 0; opponent < sizeOf(content().roster); ++opponent) {
    ExhibitionSetup setup{opponent, {}, {}};
    for (int taps = 0; taps < 30; ++taps)
      choose(content(), setup, static_cast<EffectId>(dice.below(sizeOf(content().effects))));
    const Contest match = playedOut({content(), exhibitionPlan(content(), setup, dice.next())});
    EXPECT_EQ(match.results().size(), 1);
    EXPECT_EQ(match.opponent().id, content().roster[opponent].id);
  }
}

TEST(Taunts, EveryRivalHasAnswersOfTheirOwn) {
  std::set<std::string> lines;
  for (const Rival& rival : content().roster) {
    lines.insert(rival.persona.replies.values.begin(), rival.persona.replies.values.end());
    lines.insert(rival.persona.rivalLine);
  }
  EXPECT_EQ(lines.size(), content().roster.size() * (countOf<Taunt> + 1));
}

}  // namespace
}  // namespace srps::test
