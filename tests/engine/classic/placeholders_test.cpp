#include "classic/content/placeholders.h"

#include <gmock/gmock.h>

#include "classic/career/coach.h"
#include "classic/content/load.h"
#include "classic/content/rule_pack.h"
#include "classic/records/codex.h"
#include "support/careers.h"
#include "support/words.h"

namespace srps::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string everythingJessieSays(const Content& rules) {
  std::string all;
  for (int beat = 0; beat < sizeOf(rules.beats); ++beat) {
    for (const SpokenBox& box : scriptOf(rules, {beat, 5, EffectId{}}, "Alex"))
      all += inEnglish(box.text) + "\n";
  }
  return all;
}

std::string filledIn(std::string_view text, const Placeholders& offered) {
  return inEnglish(messageOf(text, offered));
}

Content oneShortSeason() {
  Content rules = content();
  rules.hallOfFame = {.places = 1, .seasonWeights = {1}};
  rules.match.winsNeeded = 2;
  rules.match.winsNeededInFinal = 1;
  rules.tournaments[0].name = "Village Open";
  rules.tournaments[2].fieldSize = 8;
  rules.tournaments[4].fieldSize = 32;
  return rules;
}

TEST(Placeholders, ANumberComesInFiguresInWordsOrAsTheRightNoun) {
  const auto filled = [](int number) {
    return filledIn("{n} {n:words} {N:words} {n:win/wins}", {{"n", number}});
  };
  EXPECT_EQ(filled(1), "1 one One win");
  EXPECT_EQ(filled(19), "19 nineteen Nineteen wins");
  EXPECT_EQ(filled(20), "20 twenty Twenty wins");
  EXPECT_EQ(filled(64), "64 sixty-four Sixty-four wins");
  EXPECT_EQ(filled(100), "100 100 100 wins");
}

TEST(Placeholders, AValueIsNeverTakenForAPlaceholder) {
  EXPECT_EQ(filledIn("{name} has {wins} :-{", placeholdersOf(content(), "{wins}")), "{wins} has 3 :-{");
}

TEST(Placeholders, NothingThatAPackWritesIsTakenForMessageFormat) {
  constexpr std::string_view marks = "'{}#<>|, a";
  RandomStream dice(1);
  for (int trial = 0; trial < 2000; ++trial) {
    std::string text;
    for (int length = dice.below(9); length > 0; --length) text += dice.pickFrom(marks);
    ASSERT_EQ(filledIn(text, {}), withoutPlaceholders(text)) << text;
  }
  EXPECT_EQ(filledIn("'{n}' {n:#1 fan'/#1 fans'}", {{"n", 2}}), "'2' #1 fans'");
}

TEST(Placeholders, TheWeightingOfSeasonsIsToldAsItIs) {
  EXPECT_EQ(inEnglish(seasonWeighting({3, {1, 1, 2}})), "later seasons count for more");
  EXPECT_EQ(inEnglish(seasonWeighting({3, {2, 2}})), "every season counts the same");
  EXPECT_EQ(inEnglish(seasonWeighting({3, {1, 3, 2}})), "some seasons count for more");
}

TEST(Placeholders, TheGamesOwnTextHoldsNoWrongOne) {
  for (const GuidePage& page : content().guide) {
    for (const std::string& text : page.paragraphs)
      EXPECT_EQ(inEnglish(placeholderProblem(text, placeholdersOf(content()))), "");
  }
  const std::string asPack =
      R"({"srps": "rule-pack", "name": "Own", "dialogue": )" + builtInFiles()["jessie.json"] + "}";
  EXPECT_THAT(readRulePack(content(), "jessie.json", asPack).changes, testing::IsEmpty());
}

TEST(Placeholders, JessieSpeaksOfTheRulesInForce) {
  EXPECT_THAT(everythingJessieSays(content()),
              AllOf(HasSubstr("Ten seasons of it"), HasSubstr("It takes four rounds"),
                    HasSubstr("Sixteen seats at Nationals"),
                    HasSubstr("The top 3 by season-end Elo over ten seasons enter the Hall of Fame. Later "
                              "seasons count for more.")));
  EXPECT_THAT(
      everythingJessieSays(oneShortSeason()),
      AllOf(HasSubstr("One season of it"), HasSubstr("best of three"), HasSubstr("It takes one round to"),
            HasSubstr("over one season enters the Hall of Fame. Every season counts the same."),
            HasSubstr("Out at Village Opens"), HasSubstr("Eight seats"), HasSubstr("only thirty-two"),
            Not(testing::ContainsRegex("[Tt]en (seasons|years)|[Ss]ixt|Local|[{]"))));
}

TEST(Placeholders, TheCodexTellsOfTheRulesInForce) {
  const Content rules = oneShortSeason();
  const Codex codex(rules, std::nullopt);
  std::string guide;
  for (const Topic& topic : codex.topicsIn(CodexSection::Guide)) {
    for (const std::string& text : allInEnglish(codex.entry(topic).paragraphs)) guide += text;
  }
  EXPECT_THAT(
      guide, AllOf(HasSubstr("The first to 2 rounds"), HasSubstr("1 season. Each starts at the Village Open"),
                   HasSubstr("every season counts the same. The top 1 is inducted")));
}

}  // namespace
}  // namespace srps::test
