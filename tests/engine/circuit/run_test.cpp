#include <gmock/gmock.h>

#include "circuit/run/gems.h"
#include "circuit/run/world.h"
#include "core/text.h"
#include "support/circuit_runs.h"

namespace srps::circuit::test {
namespace {

// Within a test, Run is a method of the test.
using ARun = circuit::Run;

TEST(CircuitRun, StartsInABoutAndTheFirstRunDealsItsSigns) {
  EXPECT_EQ(ARun(content(), {1, {.step = 3}}).view().phase, Phase::Show);
  EXPECT_EQ(ARun(content(), {1, {.step = 0}}).view().phase, Phase::GutCheck);
}

TEST(CircuitRun, AFirstRunIsOneWorldWithNoGemsAndNoRingThatWouldDoNothing) {
  const ARun run = runWhere(
      [](const RunView& view) {
        for (const Ring& ring : view.offer.rings) EXPECT_EQ(content().rings[ring.kind].needs, std::nullopt);
        return view.phase == Phase::Won;
      },
      "MYSTIC", 0);
  EXPECT_EQ(run.view().worlds.size(), 1);
  EXPECT_EQ(run.view().holdings.gems, Purse());
}

TEST(CircuitRun, EsotericRingsAreConcealedUntilTheSpiritWorld) {
  runWhere([](const RunView& run) {
    const bool isOffered = countIf(run.offer.rings, [](const Ring& ring) {
                             return content().rings[ring.kind].isConcealed();
                           }) > 0;
    EXPECT_TRUE(!isOffered || contains(run.worlds, *indexOf(content().worlds, "spirit")));
    return isOffered;
  });
}

TEST(CircuitRun, IfBothFallThePlayerIsLeftOnOne) {
  const auto isDoomed = [](const RunView& run) {
    return run.phase == Phase::GutCheck && run.stop().foes.size() == 1;
  };
  std::string bytes = bytesOf(runWhere(isDoomed));
  const std::size_t round = bytes.find(R"("round":)");
  bytes.replace(round, bytes.find(',', round) - round, R"("round":30)");
  ARun run = runFrom(bytes);
  run.apply(Keep{});
  EXPECT_EQ(run.view().phase, Phase::Reward);
  EXPECT_EQ(run.view().holdings.life, 1);
}

TEST(CircuitRun, ABossOffersRingsThatAreNewAndALevelHigher) {
  const RunView run = runWhere([](const RunView& view) {
                        return view.phase == Phase::Reward && view.stop().next.empty();
                      }).view();
  for (const Ring& ring : run.offer.rings) {
    EXPECT_EQ(ring.level, 2);
    for (const Place place : run.holdings.jewellery.places())
      EXPECT_NE(run.holdings.jewellery.at(place)->kind, ring.kind);
  }
}

TEST(CircuitRun, ARestHealsOrRaisesButNotBoth) {
  const ARun resting =
      runWhere([](const RunView& run) { return run.phase == Phase::Rest && run.holdings.life < 60; });
  ARun slept = resting;
  slept.apply(Sleep{});
  EXPECT_EQ(slept.view().holdings.life, resting.view().holdings.life + 60);
  const Action hone = resting.choices().back();
  EXPECT_TRUE(slept.apply(hone));
  ARun honed = resting;
  honed.apply(hone);
  const Place place = std::get<Hone>(hone).place;
  EXPECT_EQ(honed.view().holdings.jewellery.at(place)->level,
            resting.view().holdings.jewellery.at(place)->level + 1);
}

TEST(CircuitRun, ARichPortalAsksSomethingOfTheHands) {
  ARun run = runWhere([](const RunView& view) {
    const Sight sight{content(), view};
    return view.phase == Phase::Portal && sight.holds(*sight.gateOf(view.portals[1])) &&
           !sight.holds(*sight.gateOf(view.portals[2]));
  });
  EXPECT_FALSE(run.check(EnterPortal{0}));
  EXPECT_TRUE(run.check(EnterPortal{2}));
  EXPECT_FALSE(run.apply(EnterPortal{1}));
  EXPECT_TRUE(run.view().isRich);
}

TEST(CircuitRun, TheForgeTakesItsPriceAndARerollChangesOnlyTheRings) {
  ARun run = runWhere([](const RunView& view) { return view.phase == Phase::Forge; });
  std::string bytes = bytesOf(run);
  const std::size_t gems = bytes.find(R"("gems":)");
  bytes.replace(gems, bytes.find(R"(,"life")", gems) - gems, R"("gems":{"purple":1})");
  run = runFrom(bytes);
  const Offer stock = run.view().offer;
  EXPECT_FALSE(run.apply(BuyRing{0}));
  EXPECT_EQ(run.view().holdings.jewellery.pouch.back(), stock.rings[0]);
  EXPECT_EQ(worthOf(content(), run.view().holdings.gems), 12 - priceOf(content(), stock.rings[0]));
  EXPECT_FALSE(run.apply(Reroll{}));
  EXPECT_NE(run.view().offer.rings, stock.rings);
  EXPECT_EQ(run.view().offer.gems, stock.gems);
  EXPECT_TRUE(run.apply(BuyGem{2})) << "the red gem costs 10";
}

TEST(CircuitForge, MergesThreeGemsIntoOneOfTheNextColour) {
  ARun run = changed(runAt(Phase::Forge),
                     R"({"gems": {"white": 0, "yellow": 4, "green": 0, "blue": 0, "purple": 3, "red": 0}})");
  EXPECT_FALSE(run.apply(Merge{Gem::Yellow}));
  EXPECT_TRUE(run.apply(Merge{Gem::Yellow}));
  EXPECT_FALSE(run.apply(Merge{Gem::Purple}));
  EXPECT_EQ(run.view().holdings.gems, (Purse{{0, 1, 1, 0, 0, 1}}));
}

TEST(CircuitForge, FusesTwoKindsOnceOnOneKnuckle) {
  ARun run = changed(runAt(Phase::Forge),
                     concat(R"({"gems": {"purple": 2}, )",
                            handsJson("fire:4 sword ice fire - - - - - - - - - - signet"), "}"));
  const auto left = [](int knuckle) { return Place{Side::Left, knuckle}; };
  EXPECT_TRUE(run.check(Fuse{left(0), left(3)}));
  EXPECT_TRUE(run.check(Fuse{left(0), left(14)}));
  const int worth = worthOf(content(), run.view().holdings.gems);
  EXPECT_FALSE(run.apply(Fuse{left(0), left(1)}));
  EXPECT_EQ(run.view().holdings.jewellery.hands[Side::Left],
            handOf("fire+sword:3 - ice fire - - - - - - - - - - signet"));
  EXPECT_EQ(worthOf(content(), run.view().holdings.gems), worth - 4);
  EXPECT_TRUE(run.check(Fuse{left(2), left(0)}));
}

TEST(CircuitRun, EachHeatAddsItsHardshipToThoseBefore) {
  const auto at = [](int heat) { return ARun(content(), {1, {0, 4, heat}}); };
  const auto foeOf = [&](int heat, int row) {
    const ARun run = at(heat);
    const Stop& stop = run.view().map[row][0];
    return run.sight().foeKit(stop.foes.back(), stop, row);
  };
  EXPECT_EQ(content().tuning.heats.size(), 9);
  EXPECT_EQ(foeOf(1, 0).life, foeOf(0, 0).life);
  EXPECT_GT(foeOf(1, 7).life, foeOf(0, 7).life);
  EXPECT_GT(foeOf(2, 0).traits[Trait::Power], foeOf(1, 0).traits[Trait::Power]);
  EXPECT_LT(at(3).sight().healingOf(40), at(2).sight().healingOf(40));
  EXPECT_LT(at(5).bout().lineup.followsTemper(), at(4).bout().lineup.followsTemper());
  EXPECT_LT(at(6).view().holdings.life, at(5).view().holdings.life);
  EXPECT_GT(foeOf(7, 0).traits[Trait::Power], foeOf(6, 0).traits[Trait::Power]);
  EXPECT_GT(foeOf(8, 0).life, foeOf(7, 0).life);
}

TEST(CircuitRun, AWaveIsFiveMinionsAndAHazardIsOnBothSides) {
  const ARun run = runWhere([](const RunView& view) {
    return view.isInBout() && view.stop().kind == StopKind::Wave && view.stop().hasHazard;
  });
  ASSERT_EQ(run.bout().lineup.crews[Seat::Foe].size(), 5);
  for (const Seat seat : every<Seat>())
    EXPECT_EQ(run.bout().kit(seat).passives.back().ability, &run.sight().world().hazard);
}

TEST(CircuitGems, APriceTakesTheLeastGemsAndGivesChange) {
  Purse gems{{1, 0, 0, 0, 1, 1}};
  pay(content(), gems, 4);
  EXPECT_EQ(gems, (Purse{{0, 1, 0, 1, 0, 1}}));
}

TEST(CircuitGems, ALevelTakesTheLeastGemThatIsFineEnough) {
  const Purse gems{{3, 0, 1, 0, 1, 1}};
  EXPECT_EQ(gemToRaise(gems, {.level = 1}), Gem::White);
  EXPECT_EQ(gemToRaise(gems, {.level = 2}), Gem::Green);
  EXPECT_EQ(gemToRaise(gems, {.level = 4}), Gem::Purple);
  EXPECT_EQ(gemToRaise(gems, {.level = 5}), std::nullopt);
  EXPECT_EQ(levelAfter(content(), Gem::Yellow, 1), 2);
  EXPECT_EQ(levelAfter(content(), Gem::Blue, 1), 4);
  EXPECT_EQ(levelAfter(content(), Gem::Blue, 4), 5);
  EXPECT_EQ(levelAfter(content(), Gem::Purple, 3), 5);
}

TEST(CircuitRun, TheLastEditCanBeUndoneUntilSomethingElseHappens) {
  ARun run = changed(runAt(Phase::Map, "MYSTIC"), R"({"life": 50, "pouch": [{"kind": "ice", "level": 1}]})");
  const Holdings before = run.view().holdings;
  EXPECT_TRUE(run.check(Undo{}));
  run.apply(Melt{});
  ARun undone = runFrom(bytesOf(run));
  EXPECT_FALSE(undone.apply(Undo{}));
  EXPECT_EQ(undone.view().holdings, before);
  run.apply(run.choices().front());
  EXPECT_TRUE(run.check(Undo{}));
}

TEST(CircuitFacts, CountWhatWasBeatenByItsTags) {
  RunView run = runAt(Phase::Map).view();
  run.beaten = {*indexOf(content().foes, "cinder_imp"), *indexOf(content().foes, "magma_toad"),
                *indexOf(content().foes, "wisp")};
  for (const auto& [tag, count] : {std::pair{"", 3}, {"fire", 2}, {"brute", 1}, {"wisp", 1}, {"boss", 0}})
    EXPECT_EQ((Sight{content(), run}.valueOf({Fact::Beaten, tag})), count) << tag;
}

void expectJoinedWithoutCrossing(const std::vector<Stop>& row, int widthOfNext) {
  int reached = 0;
  for (const Stop& stop : row) {
    for (const int next : stop.next) {
      EXPECT_THAT(next, testing::AnyOf(reached, reached + 1));
      reached = next;
    }
  }
  EXPECT_EQ(row.front().next.at(0), 0);
  EXPECT_EQ(reached, widthOfNext - 1);
}

TEST(CircuitMap, HasAnEliteHalfWayABossAtTheEndAndNoDeadStop) {
  for (std::uint64_t seed = 1; seed <= 50; ++seed) {
    const Map map = ARun(content(), {seed, {.step = 4}}).view().map;
    ASSERT_EQ(map.size(), 8);
    EXPECT_EQ(content().foes[map[4].at(0).foes.back()].rank, Rank::Elite);
    EXPECT_EQ(content().foes[map[7].at(0).foes.back()].rank, Rank::Boss);
    for (std::size_t row = 0; row + 1 < map.size(); ++row)
      expectJoinedWithoutCrossing(map[row], sizeOf(map[row + 1]));
  }
}

}  // namespace
}  // namespace srps::circuit::test
