#include "classic/career/coach.h"

#include <gmock/gmock.h>

#include "core/text.h"
#include "support/careers.h"
#include "support/device.h"
#include "support/drill.h"
#include "support/words.h"

namespace srps::test::coach_test {
namespace {

using enum CareerPhase;
using enum Outcome;
using testing::HasSubstr;
using testing::Not;

class Jessie : public testing::Test {
 protected:
  /// Takes the action, and returns the ids of the beats that it cues.
  std::string act(const CareerAction& action) {
    const CareerPhase before = career.progress.phase;
    CareerEvents events;
    EXPECT_FALSE(apply(content(), career, action, events));
    cueBeats(content(), career, before, events);
    std::string ids;
    for (const Cue& cue : heard = std::exchange(career.honours.coach.queue, {}))
      ids += content().beats[cue.beat].id + " ";
    return ids;
  }

  std::string playTo(CareerPhase phase, Outcome wanted = Win) {
    std::string ids;
    do {
      disarmRivals(career);
      ids += act(riggedAction(career, wanted));
    } while (career.progress.phase != phase);
    return ids;
  }

  std::string playRounds(std::initializer_list<Outcome> outcomes) {
    std::string ids;
    for (const Outcome outcome : outcomes) {
      for (const int round = match().round; career.progress.phase == Match && match().round == round;)
        ids += act(riggedAction(career, outcome));
    }
    return ids;
  }

  MatchState& match() { return career.tournament->match->state; }

  Career career = RiggedCareer().state;
  std::vector<Cue> heard;
};

TEST_F(Jessie, MeetsANewCharacterInFourteenBoxesAndThenPointsAtTheTrees) {
  Device device;
  device.signUpWithCharacter();
  const std::vector<SpokenBox> meeting = scriptOf(content(), *device.careers().nextCue(), "Alex");
  ASSERT_EQ(meeting.size(), 14U);
  EXPECT_EQ(countIf(meeting, [](const SpokenBox& box) { return !box.expression; }), 6);
  EXPECT_THAT(inEnglish(meeting[12].text), HasSubstr("15"));
  device.careers().dismissCue();
  device.reload();
  EXPECT_EQ(content().beats[device.careers().nextCue()->beat].id, "T-02");
  EXPECT_THAT(device.career()->honours.coach.oneShots, testing::ElementsAre("T-01", "T-02"));
}

TEST_F(Jessie, TeachesEachThingOnceAsItFirstComesUp) {
  EXPECT_EQ(playTo(Training), "T-03 ");
  EXPECT_EQ(playTo(CareerPhase::Bracket), "T-04 ");
  EXPECT_EQ(playTo(Match), "T-09 T-05 ");
  EXPECT_EQ(act(riggedAction(career, Loss)), "");
  EXPECT_EQ(act(Ready{}), "T-07-loss ");
  match().seats[playerSeat].kit.running = {{effect("focus_group")}};
  EXPECT_EQ(playTo(SeasonSummary, Loss), "T-06 C-1 ");
  EXPECT_EQ(playTo(Standings), "T-12 ");
  EXPECT_EQ(playTo(TreeChoice), "T-14 ");
  EXPECT_EQ(playTo(Training), "T-13 ");
  EXPECT_EQ(playTo(Standings, Loss), "C-1 ");
}

TEST_F(Jessie, HasALineForAFirstWinAndAFirstTie) {
  playTo(Match);
  const Career start = career;
  EXPECT_EQ(playRounds({Win}), "T-07-win ");
  career = start;
  EXPECT_EQ(playRounds({Tie, Win}), "T-07-tie ");
}

TEST_F(Jessie, ExplainsAnActiveAndTrustMyLuckAndGroansWhenItWorks) {
  act(ChooseTree{Tree::Fortune});
  act(AddSkill{effect("FORTUNE.1")});
  act(AddSkill{effect("FORTUNE.1.1")});
  EXPECT_THAT(playTo(Match), HasSubstr("T-08 T-15 T-09 T-05"));
  EXPECT_THAT(inEnglish(scriptOf(content(), heard[0], "Alex")[0].text), HasSubstr("Trust My Luck"));
  act(UseSkill{effect("FORTUNE.1.1")});
  const Career armed = career;
  for (int seed = 0; seed < 20; ++seed) {
    career = armed;
    career.tournament->match->stream = RandomStream(seed);
    const bool groans = playRounds({Tie}).find("M-11") != std::string::npos;
    EXPECT_EQ(groans, match().score[playerSeat] == 1);
  }
}

TEST_F(Jessie, NoticesALegendaryInALoadoutOrAsAReward) {
  playTo(PreSeason);
  Career dealt = career;
  dealt.progress.kit.items = {effect("smart_glasses")};
  cueBeats(content(), dealt, Training, {});
  EXPECT_TRUE(contains(dealt.honours.coach.oneShots, "M-10"));

  career.progress.kit.running = {{effect("carolina_reaper")}};
  playTo(Match);
  EXPECT_THAT(playRounds({Win, Win, Win}), HasSubstr("M-10"));
}

TEST_F(Jessie, CheersAComebackAPerfectMatchAFirstFinalAndAFirstTitleInThatOrder) {
  playTo(Match);
  playRounds({Loss, Loss});
  EXPECT_THAT(playTo(MatchResult), testing::AllOf(HasSubstr("M-08 M-02 "), Not(HasSubstr("M-09"))));
  playTo(Match);
  playRounds({Tie});
  EXPECT_THAT(playTo(MatchResult), HasSubstr("M-09 M-01 "));
}

TEST_F(Jessie, RepeatsWorldFinalsAndChecksInWithEightDifferentLines) {
  std::string all = playTo(SeasonSummary);
  EXPECT_THAT(all, HasSubstr("M-06 M-03 "));
  while (career.progress.season < 10) all += playTo(SeasonSummary);
  EXPECT_EQ(career.honours.coach.checkIns.size(), 8U);
  for (int line = 1; line <= 8; ++line) EXPECT_THAT(all, HasSubstr("M-12-" + std::to_string(line)));
  EXPECT_EQ(countIf(split(all, ' '), [](std::string_view id) { return id == "M-06"; }), 10);
  EXPECT_FALSE(contains(career.honours.coach.oneShots, "M-06"));
  EXPECT_EQ(playTo(Finished), "M-05 ");
  EXPECT_EQ(scriptOf(content(), heard[0], "Alex").size(), 4U);
}

TEST_F(Jessie, SpeaksAfterALostWorldFinalAndConsolesAtEachTier) {
  const auto loseAt = [&](int tier, int playersLeft) {
    RiggedCareer run;
    run.winUntil(tier, playersLeft);
    career = run.state;
    return playTo(SeasonSummary, Loss);
  };
  EXPECT_THAT(loseAt(5, 2), testing::AllOf(HasSubstr("M-04"), Not(HasSubstr("C-"))));
  for (int tier = 1; tier <= 5; ++tier) {
    EXPECT_THAT(loseAt(tier, 4), testing::EndsWith("C-" + std::to_string(tier) + " "));
    EXPECT_THAT(inEnglish(scriptOf(content(), heard.back(), "Alex").back().text),
                HasSubstr(std::to_string(30 - 5 * tier)));
  }
}

TEST_F(Jessie, SkipsTheAwardAfterTheLastSeasonAndSaysGoodbye) {
  while (career.honours.seasons.size() < 10) playTo(SeasonSummary, Loss);
  EXPECT_EQ(scriptOf(content(), heard.back(), "Alex").size(), 2U);
  EXPECT_EQ(playTo(Finished), "M-07 ");
}

TEST_F(Jessie, RecordsNothingWhileOffAndReplaysNothingAfterwards) {
  Device device;
  DeviceSettings settings;
  settings.jessie = false;
  device->setSettings(settings);
  device.signUpWithCharacter();
  CareerEvents events;
  const auto step = [&] { device.careers().play(riggedAction(*device.career(), Loss), events); };
  while (device.career()->progress.phase != Match) step();
  EXPECT_EQ(device.career()->honours.coach, CoachMemory());
  device->setSettings({});
  EXPECT_EQ(device.careers().nextCue(), nullptr);
  step();
  step();
  EXPECT_THAT(device.career()->honours.coach.oneShots, testing::ElementsAre("T-06", "T-07", "T-09", "T-05"));
}

TEST_F(Jessie, TurnedOnLateCallsNothingAFirstThatIsNot) {
  RiggedCareer run;
  run.winUntil(3, 4);
  career = run.state;
  const std::string ids = playTo(TournamentSummary);
  EXPECT_THAT(ids, testing::AllOf(HasSubstr("M-02-later "), HasSubstr("M-01-later ")));
}

TEST_F(Jessie, MeetsANewcomerBeforeTheCareerAndDoesNotRepeatHerself) {
  Device device;
  device->createAccount("kit", {.salt = "ab"});
  ASSERT_FALSE(device.careers().create({"Kit", "male_2"}, 1, {SparringMatch{}}));
  device.reload();
  const std::vector<SpokenBox> rest = scriptOf(content(), *device.careers().nextCue(), "Kit");
  EXPECT_EQ(meetingScript(content()).size(), 9U);
  ASSERT_EQ(rest.size(), 3U);
  EXPECT_THAT(inEnglish(rest[0].text), HasSubstr("Weeks of drills"));
}

TEST_F(Jessie, SkipsWhatTheAccountHasHeardEvenOnceThatCareerIsGone) {
  Device device;
  device.signUpWithCharacter();
  device.playTo(Training);
  device.deleteCharacter(0);
  device.reload();
  ASSERT_FALSE(device.careers().create({"Kit", "male_2"}, 2, {.skipsLessonsHeard = true}));
  device.playTo(CareerPhase::Bracket);
  EXPECT_EQ(content().beats[device.careers().nextCue()->beat].id, "T-04");
}

}  // namespace
}  // namespace srps::test::coach_test
