#include <gmock/gmock.h>

#include "core/text.h"
#include "english/english.h"
#include "support/circuit.h"

namespace srps::circuit::test {
namespace {

using testing::HasSubstr;

bool isTested(std::string_view suite, std::string_view id) {
  std::string name;
  for (const std::string_view word : split(id, '_')) name += capitalised(word);
  const testing::UnitTest& all = *testing::UnitTest::GetInstance();
  for (int index = 0; index < all.total_test_suite_count(); ++index) {
    const testing::TestSuite& tests = *all.GetTestSuite(index);
    for (int each = 0; tests.name() == suite && each < tests.total_test_count(); ++each) {
      if (tests.GetTestInfo(each)->name() == name) return true;
    }
  }
  return false;
}

void expectSound(std::string_view suite, const Ability& ability) {
  EXPECT_TRUE(isTested(suite, ability.id)) << suite << " has no test named after " << ability.id;
  EXPECT_THAT(inEnglish(describe(ability, 150)), testing::Not(HasSubstr("{"))) << ability.id;
}

template <class Record>
void expectSound(std::string_view suite, const std::vector<Record>& records) {
  for (const Ability& each : records) expectSound(suite, each);
}

TEST(CircuitRecords, EachHasATestAndATextWithItsNumbersFilledIn) {
  expectSound("CircuitRing", content().rings);
  expectSound("CircuitPair", content().pairs);
  expectSound("CircuitCondition", content().conditions);
  expectSound("CircuitGild", content().gilds);
  expectSound("CircuitRelic", content().relics);
  expectSound("CircuitFusion", content().fusions);
  expectSound("CircuitSkill", content().skills);
  expectSound("CircuitSkill", content().combos);
  expectSound("CircuitStep", content().studies);
  for (const World& each : content().worlds) expectSound("CircuitHazard", each.hazard);
  for (const Pack& each : content().packs) EXPECT_TRUE(isTested("CircuitPack", each.id)) << each.id;
  for (const Temper& each : content().tempers) EXPECT_TRUE(isTested("CircuitTemper", each.id)) << each.id;
  for (const Foe& each : content().foes) {
    if (each.rule) expectSound("CircuitBoss", *each.rule);
  }
}

TEST(CircuitRecords, ATextTakesItsNumbersFromTheRules) {
  const auto textOf = [](std::string_view id, int percent) {
    return inEnglish(describe(content().rings[*indexOf(content().rings, id)], percent));
  };
  EXPECT_EQ(textOf("sword", 200), "Hits for 6-18.");
  EXPECT_THAT(textOf("chain", 100), HasSubstr("1.5 more for each"));
}

std::string problemWithRecord(const std::string& file, std::string_view record) {
  try {
    contentWith(file, record);
    return "";
  } catch (const DataError& error) {
    return inEnglish(error.message());
  }
}

TEST(CircuitRecords, AMistakeIsRefusedWithItsPlace) {
  const auto relicWith = [](std::string_view rule) {
    return problemWithRecord("relics.json",
                             concat(R"({"id": "x", "name": "X", "text": "X.", "rules": [)", rule, "]}"));
  };
  EXPECT_EQ(
      relicWith(R"({"on": "enter", "if": {"round": {"every": 2}}, "then": [{"do": "heal", "amount": 1}]})"),
      "");
  EXPECT_THAT(relicWith(R"({"on": "enter", "then": [{"do": "enter", "condition": "soggy"}]})"),
              HasSubstr(R"(relics.json[0].rules[0].then[0].condition: "soggy" is not known)"));
  EXPECT_THAT(relicWith(R"({"on": "damage", "then": [{"do": "strike", "amount": 1}]})"),
              HasSubstr("can strike only"));
  EXPECT_THAT(relicWith(R"({"on": "enter", "if": {"pouch": 0}, "then": [{"do": "heal"}]})"),
              HasSubstr("pouch"));
  EXPECT_THAT(relicWith(R"({"on": "enter", "if": {"round": {"atMots": 2}}, "then": [{"do": "heal"}]})"),
              HasSubstr("atMost"));
  EXPECT_THAT(problemWithRecord("gilds.json", R"({"id": "keen", "name": "X", "text": "X."})"),
              HasSubstr("taken"));
}

}  // namespace
}  // namespace srps::circuit::test
