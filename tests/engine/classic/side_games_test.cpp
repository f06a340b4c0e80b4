#include <gmock/gmock.h>

#include "classic/side_games/challenge.h"
#include "classic/side_games/exhibition.h"
#include "core/text.h"
#include "support/careers.h"
#include "support/device.h"
#include "support/logs.h"
#include "support/words.h"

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
  for (const std::string& bad :
       {std::string(), std::string("<b>"), std::string("é"), std::string("a b"), std::string(33, 'a')})
    EXPECT_EQ(challengeCode(bad), std::nullopt);
}

TEST(Challenge, TheSameCodeAndMovesGiveTheSameTournament) {
  int champions = 0;
  for (int day = christmas; day < christmas + 40; ++day) {
    const Contest mine = playedOut(challengeOf(codeOfDay(day)), day);
    const Contest theirs = Contest::resumed(content(), challengeOf(codeOfDay(day)).plan(), mine.moves());
    EXPECT_TRUE(theirs.isOver());
    EXPECT_TRUE(theirs.match() == mine.match());
    EXPECT_FALSE(mine.plan().kit == challengeOf(codeOfDay(day + 1)).plan().kit);
    champions += inEnglish(finishOf(mine)) == "Champion" ? 1 : 0;
  }
  EXPECT_THAT(champions, testing::AllOf(testing::Gt(0), testing::Lt(30)));
}

TEST(Challenge, ALinkMayEndWithTheSentenceThatItStoodIn) {
  for (const char* link : {"2026-12-25.", "2026-12-25),", "2026-12-25!?", "2026-12-25。", "2026-12-25… "})
    EXPECT_EQ(challengeCode(link), "2026-12-25") << link;
  EXPECT_EQ(challengeCode("dash-"), "dash-");
}

TEST(Challenge, OnlyADateAsTheGameWritesItIsADay) {
  EXPECT_EQ(dayOfCode("2026-12-25"), christmas);
  for (const char* code : {"2026-02-30", "2026-1-5", "2026-268-25", "pub-quiz-7", "1969-12-31", "x"})
    EXPECT_EQ(dayOfCode(code), std::nullopt) << code;
}

TEST(Challenge, TheResultHasALineAMatchAndALink) {
  const Contest attempt = playedOut(challengeOf("2026-12-25"));
  const std::string text = resultToPaste(English(), attempt, {"2026-12-25"}, 4, "https://example.org/game/");
  EXPECT_EQ(split(text, '\n').size(), attempt.results().size() + 4);
  EXPECT_THAT(text, testing::EndsWith("Streak: 4\nhttps://example.org/game/?challenge=2026-12-25"));
}

TEST(Challenge, APracticeResultSaysSoAndClaimsNoStreak) {
  const std::string text =
      resultToPaste(English(), playedOut(challengeOf("2026-12-25")), {"2026-12-25", true}, 4, "");
  EXPECT_THAT(text, testing::StartsWith("Superhuman Rock Paper Scissors 2026-12-25 (practice)\n"));
  EXPECT_THAT(text, testing::Not(testing::HasSubstr("Streak")));
}

void finish(SideGames& games, const ChallengeEntry& entry) {
  games.note(entry, playedOut(games.resume(content(), entry)));
}

void makeAMove(SideGames& games, const ChallengeEntry& entry) {
  Contest contest = games.resume(content(), entry);
  contest.beginMatch();
  contest.apply(contest.legalActions().front());
  games.note(entry, contest);
}

ChallengeEntry dailyOf(int day) { return {codeOfDay(day)}; }

TEST(Daily, AStreakCountsEachDayOnceAndEndsWithAMissedDay) {
  SideGames games;
  makeAMove(games, dailyOf(christmas));
  EXPECT_EQ(games.streak.lengthOn(christmas), 0);
  for (const int day : {christmas, christmas, christmas + 1}) finish(games, dailyOf(day));
  EXPECT_EQ(games.streak.lengthOn(christmas + 2), 2);
  EXPECT_EQ(games.streak.lengthOn(christmas + 3), 0);
  finish(games, dailyOf(christmas + 3));
  EXPECT_EQ(games.streak.lengthOn(christmas + 3), 1);
  EXPECT_EQ(games.streak.best, 2);
}

TEST(Daily, ARunThatCrossesMidnightGoesOnAndCounts) {
  SideGames games;
  finish(games, dailyOf(christmas - 1));
  makeAMove(games, dailyOf(christmas));
  EXPECT_EQ(games.dailyOn(christmas + 1), dailyOf(christmas));
  EXPECT_EQ(games.entryFor(codeOfDay(christmas), christmas + 1), dailyOf(christmas));
  EXPECT_EQ(games.dailyOn(christmas + 2), dailyOf(christmas + 2));
  finish(games, games.dailyOn(christmas + 1));
  EXPECT_EQ(games.dailyOn(christmas + 1), dailyOf(christmas + 1));
  EXPECT_EQ(games.streak.lengthOn(christmas + 1), 2);
}

TEST(Daily, AWrongClockNeitherFreezesTheStreakNorGivesASecondTry) {
  SideGames games;
  finish(games, dailyOf(christmas));
  finish(games, dailyOf(christmas + 365));
  for (int day = christmas - 30; day < christmas - 25; ++day) makeAMove(games, dailyOf(day));
  EXPECT_TRUE(games.resume(content(), games.dailyOn(christmas)).isOver());
  for (int day = christmas - 60; day < christmas - 40; ++day) makeAMove(games, dailyOf(day));
  EXPECT_TRUE(games.dailyOn(christmas).isPractice);
  finish(games, games.dailyOn(christmas + 1));
  EXPECT_EQ(games.streak.lengthOn(christmas + 1), 2);
}

TEST(Daily, ALinkToAnotherDayIsPracticeOrIsNotOpenYet) {
  SideGames games;
  EXPECT_EQ(games.entryFor(codeOfDay(christmas + 1), christmas), std::nullopt);
  EXPECT_EQ(games.entryFor(codeOfDay(christmas), christmas), dailyOf(christmas));
  const ChallengeEntry past = games.entryFor(codeOfDay(christmas - 1), christmas).value();
  EXPECT_TRUE(past.isPractice);
  finish(games, past);
  EXPECT_EQ(games.streak.best, 0);
}

TEST(Daily, PracticeAndLinksNeverPushOutTheTryThatCounts) {
  SideGames games;
  makeAMove(games, dailyOf(christmas));
  for (int link = 0; link < 40; ++link) makeAMove(games, {concat("quiz-", link)});
  EXPECT_EQ(games.resume(content(), dailyOf(christmas)).moves().taken.size(), 1);
  EXPECT_EQ(games.attempts.size(), SideGames::maxAttempts + 1);
}

TEST(Daily, MovesMadeUnderOtherRulesAreNotReplayed) {
  SideGames games;
  finish(games, dailyOf(christmas));
  Content updated = content();
  std::ranges::reverse(updated.roster);
  EXPECT_TRUE(games.resume(updated, dailyOf(christmas)).moves().taken.empty());
  EXPECT_TRUE(games.resume(content(), dailyOf(christmas)).isOver());
}

TEST(SideGames, NeedNoAccountAndSurviveAReload) {
  ExhibitionSetup setup{7, {}, {}};
  for (const char* effect : {"MIND.1.1.1", "padlock", "padlock"})
    choose(content(), setup, effectNamed(effect));
  Device device;
  device.sideGames().change([&](SideGames& games) {
    finish(games, dailyOf(christmas));
    makeAMove(games, {"pub-quiz"});
    games.exhibition = recordOf(content(), setup);
    games.exhibition->match = {~0ULL, {{1, 2}, 3}};
  });
  const SideGames played = device.sideGames().get();
  device.reload();
  EXPECT_TRUE(device.sideGames().get() == played);
  const ExhibitionSetup restored = setupOf(content(), *played.exhibition);
  EXPECT_EQ(std::tie(restored.opponent, restored.skills, restored.items),
            std::tie(setup.opponent, setup.skills, setup.items));
  EXPECT_THAT(device.buckets(), testing::ElementsAre(testing::Key("srps_side_guest")));
}

TEST(SideGames, EachAccountHasItsOwnTryAndStreakAndTheFirstTakesTheGuests) {
  Device device;
  device.sideGames().change([](SideGames& games) { finish(games, dailyOf(christmas - 1)); });
  device->createAccount("ann", hashed("aa"));
  device.sideGames().change([](SideGames& games) { finish(games, dailyOf(christmas)); });
  device->createAccount("bob", hashed("bb"));
  device.reload();
  EXPECT_TRUE(device.sideGames().get() == SideGames());
  device->signIn("ann", "aa");
  EXPECT_EQ(device.sideGames().get().streak.lengthOn(christmas), 2);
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
