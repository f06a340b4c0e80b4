// Packs, mastery and paths.
#include <set>

#include <gmock/gmock.h>

#include "circuit/advice/advice.h"
#include "circuit/advice/judge.h"
#include "circuit/run/loot.h"
#include "core/text.h"
#include "english/english.h"
#include "support/circuit_runs.h"

namespace srps::circuit::test {
namespace {

// Within a test, Run is a method of the test.
using ARun = circuit::Run;

/// The first draft of a run, with those changes, after taking the gems.
ARun afterADraft(std::string_view patch) {
  ARun run = changed(runAt(Phase::Reward), patch);
  run.apply(TakeGems{});
  return run;
}

/// The pack that opens when the count reaches its condition's figure, and not one sooner.
std::string packOpenedBy(std::string_view count, std::string_view pack) {
  const Requirement& opens = content().packs[*indexOf(content().packs, pack)].opens;
  const int figure = (opens.all.empty() ? opens.any : opens.all).front().atLeast;
  const auto with = [&](int amount) {
    return afterADraft(count == "melted"
                           ? concat(R"({"beaten": [], "melted": )", amount, "}")
                           : concat(R"({"ledger": {"counts": {")", count, R"(": )", amount, "}}}"));
  };
  EXPECT_EQ(with(figure - 1).view().phase, Phase::Map);
  const ARun run = with(figure);
  std::string rings;
  for (const Ring& ring : run.view().offer.rings)
    rings += concat(rings.empty() ? "" : " ", content().rings[ring.kind].id);
  return run.view().phase == Phase::Opening ? rings : "";
}

TEST(CircuitPack, Vitality) { EXPECT_EQ(packOpenedBy("healed", "vitality"), "chalice moss transfusion"); }

TEST(CircuitPack, Blood) { EXPECT_EQ(packOpenedBy("lost", "blood"), "transfusion pact scar"); }

TEST(CircuitPack, Grave) { EXPECT_EQ(packOpenedBy("melted", "grave"), "knell scythe lily"); }

TEST(CircuitPack, Ashes) { EXPECT_EQ(packOpenedBy("closeCalls", "ashes"), "lily phoenix cinder"); }

TEST(CircuitPack, Venom) { EXPECT_EQ(packOpenedBy("inflicted", "venom"), "fang plague nettle"); }

TEST(CircuitPack, Fortress) { EXPECT_EQ(packOpenedBy("guarded", "fortress"), "nettle rampart anchor"); }

TEST(CircuitPack, Duel) { EXPECT_EQ(packOpenedBy("clashes", "duel"), "cymbal feint banner"); }

TEST(CircuitPack, Pilgrim) { EXPECT_EQ(packOpenedBy("events", "pilgrim"), "banner compass lantern"); }

TEST(CircuitPack, AWornBridgeOpensItsOtherPack) {
  const ARun run = afterADraft(concat(R"({"packs": ["vitality"], )", handsJson("transfusion"), "}"));
  EXPECT_EQ(run.view().offer.opening,
            (Opening{*indexOf(content().packs, "blood"), indexOf(content().rings, "transfusion")}));
}

TEST(CircuitPack, OnlyOneOpensAtAStop) {
  ARun run = afterADraft(R"({"ledger": {"counts": {"healed": 999, "lost": 999}}})");
  ASSERT_EQ(run.view().phase, Phase::Opening);
  run.apply(TakeGems{});
  EXPECT_THAT(run.view().packs, testing::SizeIs(1));
  EXPECT_NE(openingDue(run.sight()), std::nullopt);
}

TEST(CircuitPack, OpenOnesWeighTheSameAsTheBasePackAndClosedOnesNothing) {
  const ARun run = changed(runAt(Phase::Reward), R"({"packs": ["duel"]})");
  const int duel = *indexOf(content().packs, "duel");
  RandomStream dice(1);
  int own = 0;
  for (int draw = 0; draw < 1400; ++draw) {
    const std::vector<int>& packs = content().rings[drawRings(run.sight(), 1, dice).at(0).kind].packs;
    EXPECT_TRUE(packs.empty() || contains(packs, duel));
    own += packs.empty() ? 0 : 1;
  }
  EXPECT_NEAR(own, 420, 50) << "half of the draws, and three of its five rings";
}

TEST(CircuitMastery, AFullBarEarnsACheckWhichGivesAPointOrBetterOddsNextTime) {
  std::set<bool> outcomes;
  for (int seed = 10; seed < 30; ++seed) {
    const ARun run = afterADraft(
        concat(R"({"mastery": {"paper": {"wins": 4, "level": 0, "misses": 0}}, "flux": "00000000000000)",
               seed, R"("})"));
    ASSERT_EQ(run.view().phase, Phase::Mastery);
    const bool passes = run.view().offer.roll->passes();
    outcomes.insert(passes);
    EXPECT_EQ(run.view().holdings.points, static_cast<int>(passes));
    EXPECT_EQ(run.view().mastery[Throw::Paper], passes ? (Mastery{0, 1, 0}) : (Mastery{2, 0, 1}));
  }
  EXPECT_EQ(outcomes.size(), 2);
}

TEST(CircuitMastery, OnlyThreeWinsOfABoutCount) {
  ARun run = changed(
      runAt(Phase::Show),
      R"({"bout": {"player": {"wins": 2}, "foe": {"crew": [{"life": 999, "ceiling": 999}, {"life": 1, "ceiling": 1}]}}})");
  RandomStream dice(1);
  while (run.view().bout.corners[Seat::Player].wins < 4) run.apply(chooseAction(Bot::Reader, run, dice));
  const auto& signs = run.view().mastery.values;
  EXPECT_EQ(signs[0].wins + signs[1].wins + signs[2].wins, 1);
}

TEST(CircuitPath, OpensByItsConditionAndIsBoughtInOrderWithOneSideOfItsFork) {
  const auto step = [](std::string_view id) { return Study{*indexOf(content().studies, id)}; };
  ARun run =
      changed(runAt(Phase::Map), concat(R"({"points": 4, )", handsJson("sword pierce chain metal"), "}"));
  EXPECT_TRUE(run.check(step("quick_study")));
  EXPECT_TRUE(run.check(step("iron_lungs")));
  for (const char* id : {"heavy_hands", "iron_lungs", "bar_fight"}) EXPECT_FALSE(run.apply(step(id))) << id;
  EXPECT_TRUE(run.check(step("haymaker")));
  run.apply(Undo{});
  EXPECT_FALSE(run.apply(step("haymaker")));
  EXPECT_EQ(run.view().holdings.points, 1);
}

TEST(CircuitAdvice, NamesARingOrAStepWithItsReason) {
  const ARun run = changed(
      runAt(Phase::Reward),
      concat(
          R"({"points": 1, "offer": {"rings": [{"kind": "signet", "level": 1}, {"kind": "water", "level": 3}]}, )",
          handsJson("fire", "sword pierce chain metal"), "}"));
  EXPECT_EQ(inEnglish(adviceOnRings(run.sight()).value().text),
            "I would take Water. Side by side with your Fire, it makes Steam.");
  EXPECT_FALSE(run.check(Study{adviceOnPaths(run).value().index}));
}

TEST(CircuitAdvice, CountsNoGuardInARunWithoutGuards) {
  const auto defenceAt = [](int step) {
    RunView run = runAt(Phase::Reward).view();
    run.terms.step = step;
    const Judge judge({content(), run});
    return judge.worthWith({{handOf("metal"), handOf("shield")}}).defence - judge.worthWith({}).defence;
  };
  EXPECT_EQ(defenceAt(0), 0);
  EXPECT_GT(defenceAt(1), 0);
}

TEST(CircuitAdvice, NamesNoPairThatNoOpenKnuckleMakes) {
  const ARun run =
      changed(runAt(Phase::Reward), concat(R"({"offer": {"rings": [{"kind": "water", "level": 3}]}, )",
                                           handsJson("fire sword", "sword"), "}"));
  EXPECT_THAT(inEnglish(adviceOnRings(run.sight()).value().text), testing::Not(testing::HasSubstr("Steam")));
}

TEST(CircuitAdvice, AfterADefeatAnswersWhatHurtMost) {
  const auto after = [](std::string_view source, const char* second = "hand/bare_hand") {
    RunView run = runAt(Phase::Lost).view();
    run.holdings.gems = {};
    run.holdings.points = 0;
    run.lifeBefore = 100;
    run.ledger.taken = {{second, 40}, {std::string(source), 50}};
    return inEnglish(adviceOnDefeat({content(), run}));
  };
  EXPECT_THAT(after("ring/sword"), testing::HasSubstr("Red hits"));
  EXPECT_THAT(after("ring/pierce"), testing::HasSubstr("through any shield"));
  EXPECT_THAT(after("ring/sword", "ring/ice"), testing::HasSubstr("Red and blue"));
  EXPECT_THAT(after("ring/ice"), testing::HasSubstr("Spells"));
  EXPECT_THAT(after("condition/poisoned"), testing::HasSubstr("Water"));
  EXPECT_THAT(after("fatigue"), testing::HasSubstr("hit harder"));
}

}  // namespace
}  // namespace srps::circuit::test
