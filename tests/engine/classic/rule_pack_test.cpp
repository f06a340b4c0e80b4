#include "classic/content/rule_pack.h"

#include <gmock/gmock.h>

#include "classic/career/coach.h"
#include "classic/career/view.h"
#include "classic/content/pack_review.h"
#include "classic/content/placeholders.h"
#include "core/text.h"
#include "support/careers.h"
#include "support/device.h"
#include "support/untrusted.h"
#include "support/words.h"

namespace srps::test::rule_pack_test {
namespace {

using enum Difficulty;
using testing::ElementsAre;
using testing::HasSubstr;

std::string packOf(std::string_view keys) {
  return concat(R"({"srps": "rule-pack", "name": "Test", )", keys, "}");
}

std::string packWithLine(std::string_view beat, std::string_view text) {
  return packOf(concat(R"("dialogue": [{"id": ")", beat, R"(", "boxes": [{"expression": null, "text": ")",
                       text, R"("}]}])"));
}

std::string refusalOf(const std::string& bytes) {
  try {
    readRulePack(content(), "pack.json", bytes);
    return "accepted";
  } catch (const DataError& error) {
    return inEnglish(error.message());
  }
}

TEST(RulePack, ChangesWhatItNamesAndSaysSo) {
  Content changed = content();
  const RulePack pack = applyRulePack(changed, "pack.json", sourceFile("docs/example-pack.json"));
  EXPECT_EQ(changed.seasons(), 3);
  EXPECT_EQ(changed.match.tiesBeforeRandom, content().match.tiesBeforeRandom);
  EXPECT_EQ(changed.roster[0].playbook.primary, Strategy::Cycler);
  EXPECT_EQ(changed.roster[0].persona.city, content().roster[0].persona.city);
  EXPECT_THAT(
      allInEnglish(pack.changes),
      testing::IsSupersetOf({"match.winsNeeded: 3 → 2", R"(Benny Kowalski, primaryStrategy: "cycler")",
                             R"(Jessie's T-04: "Three seasons, {name}. No time to warm up.")"}));
  EXPECT_EQ(pack.changes.size(), 7);
}

TEST(RulePack, TakesCommentsTrailingCommasAndAnyCase) {
  const std::string text =
      "// mine\r\n" +
      packOf(R"(/* [ " */ "npcs": [{"id": "NPC_002", "name": "a // b,]", "primaryStrategy": "MIRROR",
      "portraitId": "Male_3", "primaryTree": "mind",},], // done
  )");
  for (const std::string& bytes : {text, "\xEF\xBB\xBF" + text}) {
    Content changed = content();
    applyRulePack(changed, "pack.json", bytes);
    EXPECT_TRUE(claimsToBeRulePack(bytes));
    EXPECT_EQ(changed.roster[1].id, "npc_002");
    EXPECT_EQ(changed.roster[1].persona.name, "a // b,]");
    EXPECT_EQ(changed.roster[1].persona.portrait, "male_3");
    EXPECT_EQ(changed.roster[1].playbook.primary, Strategy::Mirror);
  }
}

TEST(RulePack, AMistakeComesWithItsPlaceCauseAndNearestName) {
  for (const auto& [keys, message] : std::vector<std::pair<std::string, std::string>>{
           {R"("npcs": [{"id": "npc_01"}])",
            R"(pack.json.npcs[0].id: "npc_01" is not known. The nearest is "npc_001")"},
           {R"("npcs": [{"id": "npc_001", "primaryStrategy": "miror"}])",
            R"(.primaryStrategy: "miror" is not known. The nearest is "mirror")"},
           {R"("npcs": [{"id": "npc_001", "greting": "Hi"}])",
            R"(npcs[0]: has the unknown key "greting". The nearest is "greeting")"},
           {R"("npcs": [{"id": "npc_001"}, {"id": "NPC_001"}])", R"(npcs[1].id: "npc_001" is given twice)"},
           {R"("npcs": [{"id": "npc_001", "secondaryStrategy": "mimic"}])",
            "needs both secondaryStrategy and switchTrigger"},
           {R"("tunning": {})", R"(pack.json: has the unknown key "tunning". The nearest is "tuning")"},
           {R"("tuning": {"match": {"winsNeded": 2}})",
            R"(tuning.match: has the unknown key "winsNeded". The nearest is "winsNeeded")"},
           {R"("tuning": {"match": {"winsNeeded": 0}})",
            "pack.json.tuning.match.winsNeeded: 0 is not between 1 and 9"},
           {R"("dialogue": [{"id": "T-04", "boxes": [{"expression": null, "txt": "Hi"}]}])",
            R"(boxes[0]: has the unknown key "txt". The nearest is "text")"},
           {R"("dialogue": [{"id": "T-04", "boxes": []}])", "boxes: has 0 entries"},
           {"\n\n  oops", "pack.json: is not valid JSON at line 3, column 3"},
           {"\"x\": " + std::string(40, '['), "more than 32 levels deep"},
           {R"("x": ")" + std::string(maxRulePackBytes, 'x') + '"', "holds more than 256 KB"}}) {
    EXPECT_THAT(refusalOf(packOf(keys)), HasSubstr(message));
  }
  EXPECT_THAT(refusalOf("{}"), HasSubstr("is not a rule pack"));
}

TEST(RulePack, MustLeaveEnoughRivalsForEveryField) {
  std::string rivals;
  for (const Rival& rival : content().roster)
    rivals += concat(R"({"id": ")", rival.id, R"(", "tournamentLevel": 5},)");
  EXPECT_THAT(refusalOf(packOf(concat(R"("npcs": [)", rivals, "]"))),
              HasSubstr("pack.json: the Local Championship needs 4 eligible rivals"));
}

TEST(RulePack, SuitsOnlyTheDifficultiesWhoseNumbersItFits) {
  const PackReview review =
      reviewRulePack(builtInFiles(), "pack.json", packOf(R"("tuning": {"skillCosts": [20, 30, 40, 50]})"));
  EXPECT_THAT(review.suited(), ElementsAre(Easy));
  EXPECT_EQ(inEnglish(review.problems[Hard]),
            "pack.json.tuning: needs startingPoints that can buy a root: it gives 15, and a root costs 20");
  EXPECT_THAT(allInEnglish(review.packOn(Normal)->changes),
              ElementsAre("skillCosts: [5,10,15,20] → [20,30,40,50]"));
  EXPECT_EQ(reviewRulePack(builtInFiles(), "pack.json", "{}").packOn(Normal), nullptr);
}

TEST(RulePack, IsReviewedAgainstTheRivalsThatItWillFindEvenWhereTheyBecomeOracles) {
  // Vera Ashmore is a Mimic who switches to Historian, but on Hard she ends up an oracle with no switch.
  const auto reviewOf = [](std::string_view change) {
    return reviewRulePack(builtInFiles(), "pack.json",
                          packOf(concat(R"("npcs": [{"id": "npc_099", )", change, "}]")));
  };
  EXPECT_THAT(inEnglish(reviewOf(R"("primaryStrategy": "historian")").problems[Hard]),
              HasSubstr("the same strategy"));
  const PackReview sound = reviewOf(R"("secondaryStrategy": "cycler")");
  ASSERT_THAT(sound.suited(), ElementsAre(Easy, Normal, Hard));
  EXPECT_TRUE(rulebooks().get(Hard, sound.packOn(Hard)->json).roster.back().playbook.has(Strategy::Cycler));
}

TEST(RulePack, IsToldFromASaveByWhatItSaysItIs) {
  for (const char* pack : {R"({"srps": "rule-pack", "name": "buckets"})",
                           R"({"buckets": {"srps": "character"}, "srps": "Rule\u002dPack"})",
                           R"(/* "srps": "account" */ {"name": "buckets" "srps": "rule-pack"})",
                           R"({"name": "no closing quote, "srps" : "rule-pack"})", R"({srps: 'rule-pack'})",
                           R"({“srps”: “rule-pack”})", R"({"srps": "rule-pack", "na)"}) {
    EXPECT_TRUE(claimsToBeRulePack(pack)) << pack;
  }
  for (const char* other : {R"({"srps": "character", "name": "rule-pack"})",
                            R"({"pack": {"srps": "rule-pack"}, "srps": "character"})",
                            R"({"srps_meta": 1, "rulePack": "{\"srps\":\"rule-pack\"}", "cut)",
                            R"(["srps", "rule-pack"])", R"({"srps": 3})", R"({"srps":)", ""}) {
    EXPECT_FALSE(claimsToBeRulePack(other)) << other;
  }
}

TEST(RulePack, CountsCharactersAsTheSchemaDoes) {
  std::string longest;
  for (int pair = 0; pair < 512; ++pair) longest += "石🪨";
  EXPECT_EQ(refusalOf(packWithLine("T-04", longest)), "accepted");
  EXPECT_THAT(refusalOf(packWithLine("T-04", longest + "!")),
              HasSubstr("text: is longer than 1024 characters"));
}

TEST(RulePack, RefusesAPlaceholderThatWouldHaveNoValue) {
  for (const auto& [pack, message] : std::vector<std::pair<std::string, std::string>>{
           {packWithLine("T-04", "Hi, {nmae}"),
            "pack.json.dialogue[0].boxes[0].text: {nmae} is not a placeholder here. The nearest is {name}"},
           {packWithLine("T-04", "{name} {season}"), "The nearest is {seasons}"},
           {packWithLine("T-04", "{skill}"), "{skill} is not a placeholder here"},
           {packWithLine("T-08", "{points}"), "{points} is not a placeholder here"},
           {packWithLine("T-04", "{wins:wrds}"), "should be {wins}, {wins:words} or {wins:one/many}"},
           {packWithLine("T-04", "{name:words}"), "it can only be {name}"},
           {packOf(R"("npcs": [{"id": "npc_001", "greeting": "{ name }"}])"),
            "npcs[0].greeting: { name } is not"},
           {packOf(R"("npcs": [{"id": "npc_001", "replies": {"bluff": "{win}"}}])"),
            "replies.bluff: {win} is not"},
           {packOf(R"("npcs": [{"id": "npc_001", "city": "{name}ville"}])"),
            "city: holds {name}, but a name takes no"},
           {packWithLine("T-08", "{skill}, {NAME}? :-{ {}"), "accepted"},
           {packWithLine("C-2", "{points} {points:point/points}"), "accepted"}}) {
    EXPECT_THAT(refusalOf(pack), HasSubstr(message));
  }
}

TEST(RulePack, AStoredOneWithWrongPlaceholdersStillOpensAndShowsNoBraces) {
  Device device;
  device.signUpWithCharacter();
  const std::string pack =
      packOf(R"("npcs": [{"id": "npc_001", "name": "{Benny}", "greeting": "{ name }! {winks}"}],
      "dialogue": [{"id": "T-01", "boxes": [{"expression": null, "text": "Pick a {skill}, {nmae}."}]}])");
  ASSERT_EQ(device.careers().create({"Bo", "male_1", {}, Normal, pack}, 2), std::nullopt);
  device.reload();
  ASSERT_TRUE(device->faults().empty());
  const Content& rules = device.file()->content();
  EXPECT_EQ(inEnglish(scriptOf(rules, *device.careers().nextCue(), "Bo")[0].text), "Pick a skill, Bo.");
  const Persona rival = CareerView(rules, *device.career()).persona(CompetitorId{0});
  EXPECT_EQ(rival.name, "Benny");
  EXPECT_EQ(inEnglish(spokenLine(rules, rival.greeting, "Bo")), "Bo! winks");
}

TEST(RulePack, TravelsWithItsCharacterAndTouchesNoOther) {
  const Device device;
  device.signUpWithCharacter();
  const RulePack pack = readRulePack(content(), "pack.json", sourceFile("docs/example-pack.json"));
  ASSERT_EQ(device.careers().create({"Bo", "male_1", {}, Difficulty::Hard, pack.json}, 2), std::nullopt);
  const SaveFile exported = fileOf(exportAccount(*device));
  EXPECT_EQ(careerKind().open(exported.parcels[0].characters[0]).content().seasons(), 10);
  EXPECT_EQ(careerKind().open(exported.parcels[0].characters[1]).content().seasons(), 3);
  EXPECT_EQ(careerKind().open(exported.parcels[0].characters[1]).content().roster[0].persona.name,
            "Gerald the Rock");
}

}  // namespace
}  // namespace srps::test::rule_pack_test
