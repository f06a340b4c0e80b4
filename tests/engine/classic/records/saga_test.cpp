#include "classic/records/saga.h"

#include <gmock/gmock.h>

#include "support/careers.h"
#include "support/drill.h"
#include "support/logs.h"
#include "support/words.h"

namespace srps::test::saga_test {
namespace {

using enum CareerPhase;

TEST(Saga, EveryRivalSpeaksToTheLastResult) {
  Career career = RiggedCareer().state;
  for (std::size_t place = 0; place < content().roster.size(); ++place) {
    const auto rival = static_cast<CompetitorId>(place);
    const Persona& person = content().roster[place].persona;
    career.stats.matches = {matchOf(rival, "PR PR PR"), matchOf(rival, "SR SR SR")};
    const auto greetingAfter = [&](int played) {
      return personaAfter(content(), career, rival, played, false).greeting;
    };
    EXPECT_THAT((std::array{greetingAfter(0), greetingAfter(1), greetingAfter(2)}),
                testing::ElementsAre(person.greeting, person.afterLossLine, person.afterWinLine));
    EXPECT_NE(person.afterWinLine, person.afterLossLine);
  }
}

TEST(Saga, TheNewsTellsOfTheNemesisAndOfChampionsWhoRetool) {
  RiggedCareer career;
  career.playTo(SeasonSummary);
  std::string news;
  for (const Message& line : Chronicle(content(), career.state).newsOf(1)) news += inEnglish(line);
  const std::string& nemesis = content().roster[rosterIndex(career.state.world.nemesis->rival)].persona.name;
  EXPECT_THAT(news, testing::HasSubstr(nemesis + " has sworn"));
  EXPECT_THAT(news, testing::HasSubstr("has been training against MIND."));
}

TEST(Saga, TheBookShowsWhatARivalHasAddedSinceTheFirstMeeting) {
  constexpr CompetitorId vera{98};
  Stats stats;
  for (const auto& [season, skill] : {std::pair(3, "MYSTIC.1.1.1"), std::pair(6, "MYSTIC.1.1.2.1")}) {
    Drill t;
    t.give("", skill).play("R", std::string(skill) + " P");
    MatchRecord& match = stats.matches.emplace_back(matchOf(vera, "SR SR SR"));
    match.season = season;
    match.events = t.log;
  }
  const ScoutPage page = scoutPage(content(), stats, vera);
  ASSERT_EQ(page.additions.size(), 1U);
  EXPECT_EQ(page.additions[0].skill, effect("MYSTIC.1.1.2.1"));
  EXPECT_EQ(page.additions[0].season, 6);
}

TEST(Epilogue, OfAGreatCareerHoldsAWorldFinalTheNemesisAndTheChampionsMet) {
  RiggedCareer career;
  career.playTo(Finished);
  const Epilogue epilogue = epilogueOf(Chronicle(content(), career.state));
  ASSERT_TRUE(epilogue.bestMatch && epilogue.rival);
  EXPECT_EQ(std::pair(epilogue.bestMatch->tier, epilogue.bestMatch->playersLeft), std::pair(5, 2));
  EXPECT_EQ(epilogue.rival->history.rival, career.state.world.nemesis->rival);
  EXPECT_GE(epilogue.champions.size(), 4U);
  for (const Farewell& farewell : epilogue.champions) EXPECT_TRUE(farewell.history.hasMet());
}

TEST(Epilogue, OfACareerWithNoWinAndNoNemesisStillHasARival) {
  RiggedCareer career;
  career.playTo(Finished, Outcome::Loss);
  career.state.world.nemesis.reset();
  const Epilogue epilogue = epilogueOf(Chronicle(content(), career.state));
  EXPECT_FALSE(epilogue.bestMatch);
  EXPECT_THAT(epilogue.champions, testing::IsEmpty());
  ASSERT_TRUE(epilogue.rival);
  EXPECT_EQ(epilogue.rival->words,
            content().roster[rosterIndex(epilogue.rival->history.rival)].persona.winLine);
}

}  // namespace
}  // namespace srps::test::saga_test
