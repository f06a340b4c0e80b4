#include <gmock/gmock.h>

#include "circuit/save/summary.h"
#include "circuit/sim/runs.h"
#include "core/text.h"
#include "english/english.h"
#include "support/circuit_runs.h"
#include "support/untrusted.h"

namespace srps::circuit::test {
namespace {

using testing::HasSubstr;

std::shared_ptr<const CustomRules> rulesOf(std::string_view circuit) {
  return applyRulePack(content(), "pack.json",
                       concat(R"({"srps": "rule-pack", "name": "*Mine*", "circuit": {)", circuit, "}}"));
}

std::string problemWith(std::string_view circuit) {
  try {
    rulesOf(circuit);
    return "";
  } catch (const DataError& error) {
    return inEnglish(error.message());
  }
}

TEST(CircuitRulePack, TheExampleAddsARingAPairAFoeAndAnEvent) {
  const auto rules =
      applyRulePack(content(), "example", srps::test::sourceFile("docs/example-circuit-pack.json"));
  EXPECT_EQ(inEnglish(rules->pack.changes.at(0)), "New: Teapot. Hits for 5. As a guard it heals 2.");
  Spar t({.left = "teapot fire"}, rules->content);
  t.strike();
  EXPECT_EQ(t.hits(), "bare_hand 2, teapot 5, fire 4, rolling_boil 6");
  EXPECT_EQ(rules->content.foes.back().art, "magma_toad");
  EXPECT_EQ(rules->content.encounters.size(), content().encounters.size() + 1);
}

TEST(CircuitRulePack, ChangesOnlyTheKeysThatItGivesInAnyLetterCase) {
  const auto rules = rulesOf(R"("rings": [{"id": "FIRE", "colour": "Red", /* no waiting */}],)");
  const RingKind& fire = rules->content.rings[*indexOf(content().rings, "fire")];
  EXPECT_EQ(std::tie(fire.key, fire.colour, fire.countdown), std::tuple("ring/fire", RingColour::Red, 0));
  EXPECT_THAT(inEnglish(rules->pack.changes.at(0)), HasSubstr("Fire, changed in colour. Hits for 4"));
}

TEST(CircuitRulePack, AMistakeIsRefusedWithItsPlace) {
  for (
      const auto& [circuit, problem] : std::initializer_list<std::pair<const char*, const char*>>{
          {R"("ringz": [])", R"("rings")"},
          {R"("rings": [{"id": "fier"}])",
           R"(pack.json.circuit.rings[0]: "fier" is new, so it needs a "like". The nearest that is known is "fire")"},
          {R"("rings": [{"id": "fire", "color": "red"}])", R"("colour")"},
          {R"("rings": [{"id": "fire"}, {"id": "Fire"}])", "given twice"},
          {R"("rings": [{"id": "fire", "text": "Hits for {strke}."}])", R"(the slot "strke")"},
          {R"("rings": [{"id": "fire", "name": "{a, plural, other {x}}"}])", "a brace"},
          {R"("rings": [{"id": "fire", "category": "thumb"}])", "thumb ring fire"},
          {R"("pairs": [{"id": "surge", "of": ["fire", "fire"]}])", "has no blend"},
          {R"("foes": [{"id": "mantis", "rank": "minion"}])", "has no elite for jungle"},
          {R"("foes": [{"id": "mantis", "tone": "kelq"}])", R"("kelp")"},
          {R"("events": [{"id": "palm_reader", "choices": [{"text": "Pay", "price": 1, "success": {"text": "Paid."}}]}])",
           "neither gems nor life"}})
    EXPECT_THAT(problemWith(circuit), HasSubstr(problem));
}

TEST(CircuitRulePack, TriggersThatWouldFeedEachOtherAreCutShortAndEveryBoutEnds) {
  const std::string feeding =
      R"("text": "Loops.", "grants": [{"trait": "clutch", "amount": 1, "to": "wearer"}, {"trait": "overflow", "amount": 1000, "to": "wearer"},
      {"trait": "mending", "amount": 1000, "to": "wearer"}, {"trait": "revive", "amount": 1000, "to": "wearer"}], "rules": [
      {"on": "damage", "hand": "either", "then": [{"do": "heal", "amount": 1000}, {"do": "damage", "amount": 1000, "of": "taken"}]},
      {"on": "heal", "hand": "either", "then": [{"do": "damage", "amount": 1000, "to": "self"}, {"do": "heal", "amount": 1000}]},
      {"on": "fall", "hand": "either", "then": [{"do": "fall", "amount": 100}, {"do": "heal", "amount": 1000}]},
      {"on": "fatigue", "hand": "either", "then": [{"do": "heal", "amount": 1000}]}]})";
  std::string rings;
  for (const char* id : {"lightning", "fire", "sword", "pierce", "wind", "projectile", "ice"})
    rings += concat(R"({"id": ")", id, R"(", )", feeding, ",");
  const auto rules = rulesOf(concat(R"("rings": [)", rings, "]"));
  for (std::uint64_t seed = 1; seed <= 5; ++seed) {
    circuit::Run run(content(), {seed, {0, 4}}, {.custom = rules});
    playOut(run, {}, [](const circuit::Run& each, Action&) { ASSERT_LE(each.view().bout.round, 14); });
  }
}

TEST(CircuitRulePack, IsStoredWithItsRunWhichEarnsNothingAndWhoseWordsStayText) {
  Profile profile;
  profile.begin(
      content(), {1, {0, 4}},
      {1,
       {},
       rulesOf(R"("rings": [{"id": "ice", "name": "[x](y) 'it' <b>"}, {"id": "zap", "like": "ice"}])")});
  RandomStream dice(1);
  while (!profile.run->view().isOver()) profile.play(chooseAction(Bot::Greedy, *profile.run, dice));
  const Profile stored =
      profileKind().decode(sourceOf(profileKind().encode(profile, "guest").buckets()), "guest");
  EXPECT_TRUE(stored == profile);
  EXPECT_EQ(stored.lore, Lore());
  const std::string text = runAsMarkdown(English(), *stored.run, "");
  EXPECT_THAT(text, testing::AllOf(HasSubstr(R"(\[x\](y) 'it' \<b\>)"), HasSubstr(R"(\*Mine\*)"),
                                   testing::Not(HasSubstr("?run="))));
}

}  // namespace
}  // namespace srps::circuit::test
