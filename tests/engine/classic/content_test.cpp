#include <cctype>
#include <set>

#include <gmock/gmock.h>

#include "classic/effects/behaviours.h"
#include "core/text.h"
#include "json/archive.h"
#include "support/careers.h"
#include "support/device.h"
#include "support/words.h"

namespace srps::test {
namespace {

std::set<std::string> wordsOf(const std::string& text) {
  std::string letters;
  for (const unsigned char byte : text)
    letters += std::isalpha(byte) != 0 ? static_cast<char>(std::tolower(byte)) : ' ';
  const std::vector<std::string_view> words = split(letters, ' ');
  return {words.begin(), words.end()};
}

TEST(Content, HasAllItsSkillsAndPowerups) {
  EXPECT_EQ(content().skillCount, 45);
  // At least, so that a new powerup needs no test but its own.
  EXPECT_GE(sizeOf(content().effects) - content().skillCount, 37);
}

/// As it is written, before the champions' ratings and playbooks are changed.
const std::vector<Rival>& plainRoster() {
  return rulebooks().get(Difficulty::Normal, "", R"({"champions":{"count":0}})").roster;
}

TEST(Roster, GivesEveryRivalAFaceThatNobodyElseHas) {
  std::set<std::string> portraits(content().portraits.begin(), content().portraits.end());
  for (const Rival& rival : content().roster)
    EXPECT_TRUE(portraits.insert(rival.persona.portrait).second) << rival.id;
}

TEST(Roster, HasItsLevelsWithTheirRatings) {
  struct Level {
    std::size_t count;
    int lowest;
    int highest;
  };
  int number = 0;
  for (const Level& level :
       {Level{10, 820, 1050}, {15, 960, 1220}, {20, 1155, 1420}, {25, 1360, 1635}, {29, 1630, 1950}}) {
    ++number;
    std::size_t count = 0;
    for (const Rival& rival : plainRoster()) {
      if (rival.level != number) continue;
      ++count;
      EXPECT_THAT(rival.startingElo, testing::AllOf(testing::Ge(level.lowest), testing::Le(level.highest)))
          << rival.id;
    }
    EXPECT_EQ(count, level.count);
  }
  EXPECT_EQ(content().portraits.size(), 50U);
}

TEST(Roster, LocalsAreSimpleAndWorldRivalsComplex) {
  const auto isComplex = [](Strategy strategy) { return strategy >= Strategy::Streaker; };
  for (const Rival& rival : plainRoster()) {
    const Playbook& playbook = rival.playbook;
    EXPECT_TRUE(rival.level != 1 || (!playbook.secondary && !isComplex(playbook.primary))) << rival.id;
    if (rival.level != 5) continue;
    ASSERT_TRUE(playbook.secondary && rival.secondaryTree) << rival.id;
    EXPECT_TRUE(isComplex(playbook.primary) || isComplex(playbook.secondary->to)) << rival.id;
  }
}

TEST(Roster, UsesEveryStrategyTriggerAndPolicy) {
  std::set<Strategy> strategies;
  std::set<Trigger> triggers;
  std::set<PowerupPolicy> policies;
  for (const Rival& rival : content().roster) {
    strategies.insert(rival.playbook.primary);
    policies.insert(rival.powerupPolicy);
    if (rival.playbook.secondary) triggers.insert(rival.playbook.secondary->trigger);
  }
  EXPECT_EQ(strategies.size(), 13U);
  EXPECT_EQ(triggers.size(), 4U);
  EXPECT_EQ(policies.size(), 4U);
}

TEST(Roster, EveryNameAndLineIsItsOwn) {
  std::set<std::string> seen;
  for (const Rival& rival : content().roster) {
    for (const std::string& text :
         {rival.persona.name, rival.persona.greeting, rival.persona.winLine, rival.persona.loseLine}) {
      EXPECT_TRUE(seen.insert(text).second) << text;
    }
    EXPECT_LE(rival.persona.greeting.size(), 100U) << rival.id;
  }
}

TEST(Roster, NoGreetingBoastsOfARecordAndOnlyLocalsGiveHints) {
  for (const Rival& rival : content().roster) {
    const std::set<std::string> words = wordsOf(rival.persona.greeting);
    for (const char* boast : {"rank", "ranked", "ranking", "champion", "championship", "title", "streak",
                              "undefeated", "unbeaten"}) {
      EXPECT_FALSE(words.contains(boast)) << rival.id;
    }
    for (const char* hint : {"rock", "paper", "scissors", "mind", "mystic", "fortune", "luck", "pattern",
                             "random", "mirror", "counter", "copy"}) {
      EXPECT_FALSE(rival.level > 1 && words.contains(hint)) << rival.id;
    }
  }
}

TEST(Roster, HasTheNamedRivals) {
  const Rival& vera = plainRoster().back();
  EXPECT_EQ(vera.id, "npc_099");
  EXPECT_EQ(vera.persona.name, "Vera Ashmore");
  EXPECT_EQ(vera.startingElo, 1950);
  EXPECT_EQ(vera.level, 5);
  EXPECT_EQ(vera.primaryTree, Tree::Mystic);
  EXPECT_EQ(vera.secondaryTree, Tree::Fortune);
  EXPECT_EQ(vera.playbook,
            (Playbook{Strategy::Mimic, StrategySwitch{Strategy::Historian, Trigger::TournamentStage, 4}}));
  EXPECT_EQ(vera.powerupPolicy, PowerupPolicy::OnWin);
  EXPECT_EQ(content().roster.front().persona.name, "Benny Kowalski");
  EXPECT_EQ(
      countIf(content().roster, [](const Rival& rival) { return rival.persona.name == "Reginald Osei"; }), 1);
}

std::string errorAfterReplacing(const std::string& file, const std::string& old,
                                const std::string& replacement) {
  DataFiles files = builtInFiles();
  files[file].replace(files[file].find(old), old.size(), replacement);
  try {
    loadContent(files);
  } catch (const DataError& error) {
    return inEnglish(error.message());
  }
  return "";
}

TEST(Content, AMistakeIsReportedWithItsPlaceAndCause) {
  using testing::StartsWith;
  EXPECT_THAT(errorAfterReplacing("roster.json", "puristRock", "rocky"),
              StartsWith("roster.json[0].primaryStrategy: \"rocky\" is not one of random,"));
  EXPECT_EQ(errorAfterReplacing("goals.json", "long_season", "first_steps"),
            "goals.json: has the id \"first_steps\" twice");
  EXPECT_THAT(errorAfterReplacing("powerups.json", "{name} eats", "{nmae} eats"),
              testing::EndsWith(".line: may hold {name} and {opponent}, but not {nmae}"));
  EXPECT_EQ(
      errorAfterReplacing("roster.json", "\"secondaryStrategy\": null", "\"secondaryStrategy\": \"mimic\""),
      "roster.json[0]: needs both secondaryStrategy and switchTrigger, or neither");
  EXPECT_EQ(errorAfterReplacing("tuning.json", "\"fieldSize\": 4", "\"fieldSize\": 6"),
            "tuning.json.tournaments[0]: needs a fieldSize that is a power of two");
  EXPECT_EQ(errorAfterReplacing("tuning.json", "\"fieldSize\": 4", "\"fieldSize\": 16"),
            "roster.json: the Local Championship needs 16 eligible rivals and has 10");
}

}  // namespace
}  // namespace srps::test
