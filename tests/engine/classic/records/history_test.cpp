#include <gmock/gmock.h>

#include "classic/records/markdown.h"
#include "classic/records/sightings.h"
#include "core/text.h"
#include "support/careers.h"
#include "support/logs.h"
#include "support/words.h"
#include "text/markdown.h"

namespace srps::test {
namespace {

using testing::HasSubstr;

TEST(History, ASeasonsNewsNamesItsChampionUpsetAndClimbers) {
  RiggedCareer career;
  career.playTo(CareerPhase::Bracket);
  const World before = career.state.world;
  career.playTo(CareerPhase::Standings, Outcome::Loss);
  const SeasonResult& season = career.state.honours.seasons[0];
  int biggestRise = 0;
  for (std::size_t rival = 0; rival < before.rivals.size(); ++rival)
    biggestRise = std::max(biggestRise,
                           career.state.world.rivals[rival].standing.elo - before.rivals[rival].standing.elo);
  const Chronicle chronicle(content(), career.state);
  EXPECT_THAT(
      allInEnglish(chronicle.newsOf(1)),
      testing::ElementsAre(
          chronicle.view().persona(season.champions.back()).name + " is World Champion for the first time.",
          HasSubstr("Upset of the season"), HasSubstr(concat(" climbs ", biggestRise, " Elo, to ")),
          HasSubstr(" climbs "), HasSubstr(" has sworn "), HasSubstr("Itzel Carranza")));
  EXPECT_FALSE(career.state.world.upset);
}

TEST(History, AReplayHasAStepForEachThrowAndNoSecret) {
  RiggedCareer career;
  career.playMatch(Outcome::Win);
  const MatchLog& log = career.state.stats.matches[0].events;
  const Replay replay = replayOf(log);
  ASSERT_EQ(replay.throwEnds.size(), 3);
  EXPECT_EQ(scoreOf({replay.events.begin(), replay.events.begin() + static_cast<int>(replay.throwEnds[1])}),
            (Score{{2, 0}}));
  EXPECT_LT(replay.events.size(), log.size());
  EXPECT_EQ(replay.events, visibleIn(log));
  EXPECT_TRUE(replayOf({{RoundSettled{}}, {RoundBegan{1}}}).throwEnds.empty());
}

TEST(History, AReadIsFalseExactlyWhenItNamesAnotherStrategy) {
  int falseReads = 0;
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    RiggedCareer career(seed);
    career.playTo(CareerPhase::Bracket);
    career.state.progress.kit.skills.add(effectNamed("MIND.1.1.1"));
    career.playTo(CareerPhase::Match);
    ASSERT_FALSE(
        apply(content(), career.state, MatchAction(UseSkill{effectNamed("MIND.1.1.1")}), career.events));
    const LiveMatch& match = *career.state.tournament->match;
    for (std::size_t at = 0; at < match.log.size(); ++at) {
      const auto* read = match.log[at].as<StrategyRead>();
      if (read == nullptr || match.state.seats[rivalSeat].memory.switched) continue;
      EXPECT_EQ(isFalseRead(match.log, at), read->strategy != match.state.seats[rivalSeat].playbook.primary);
      falseReads += isFalseRead(match.log, at) ? 1 : 0;
    }
  }
  EXPECT_GT(falseReads, 0);
}

TEST(Markdown, APlayersNameStaysText) {
  RiggedCareer career;
  career.playTo(CareerPhase::Standings);
  career.state.identity.name = "<b>[x](a.io)|*";
  const Chronicle chronicle(content(), career.state);
  for (const std::string& text :
       {matchAsMarkdown(English(), chronicle, 0), careerAsMarkdown(English(), chronicle)}) {
    EXPECT_THAT(text, HasSubstr(R"(\<b\>\[x\](a\.io)\|\*)"));
    EXPECT_THAT(text, testing::Not(HasSubstr("<b>")));
  }
  EXPECT_THAT(careerAsMarkdown(English(), chronicle), HasSubstr("| World Final | "));
  EXPECT_EQ(asMarkdownText("one\n# two"), R"(one \# two)");
}

TEST(Markdown, AMatchTellsEachRoundAndItsFalseReads) {
  Career career = RiggedCareer().state;
  career.stats.matches = {matchOf(CompetitorId{0}, "PR RR PR PR", readOf(Strategy::Cycler, false))};
  EXPECT_THAT(
      matchAsMarkdown(English(), {content(), career}, 0),
      testing::AllOf(HasSubstr("Local Semifinals. Won 3-0."), HasSubstr("Round 2: your Rock ties with Rock."),
                     HasSubstr("in order. **This read was false.**")));
}

}  // namespace
}  // namespace srps::test
