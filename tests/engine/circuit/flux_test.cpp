#include <set>

#include <gmock/gmock.h>

#include "circuit/run/gems.h"
#include "circuit/run/loot.h"
#include "core/text.h"
#include "support/circuit_runs.h"

namespace srps::circuit::test {
namespace {

// Within a test, Run is a method of the test.
using ARun = circuit::Run;

/// Gives each sequence of faces in turn, as an odometer does.
class EveryRoll final : public Dice {
 public:
  int below(int) override {
    if (used_ == faces_.size()) faces_.push_back(0);
    return faces_[used_++];
  }
  bool passes(Chance) override { throw std::logic_error("a flux check only rolls dice"); }

  bool advance() {
    used_ = 0;
    while (!faces_.empty() && ++faces_.back() == 6) faces_.pop_back();
    return !faces_.empty();
  }

 private:
  std::vector<int> faces_;
  std::size_t used_ = 0;
};

void expectExactOdds(const FluxCheck& check) {
  Odds counted{.outOf = 0};
  EveryRoll dice;
  for (bool hasMore = true; hasMore; hasMore = dice.advance()) {
    const FluxRoll rolled = roll(check, dice);
    std::int64_t ways = 1;
    for (int die = sizeOf(rolled.faces); die < 6 + check.boons(); ++die) ways *= 6;
    counted.outOf += ways;
    counted.passes += rolled.passes() ? ways : 0;
    counted.extras += ways * rolled.extraSuccesses();
  }
  const Odds odds = oddsOf(check);
  EXPECT_EQ(std::tie(odds.passes, odds.extras, odds.outOf),
            std::tie(counted.passes, counted.extras, counted.outOf));
}

TEST(CircuitFlux, TheOddsThatAreShownAreThoseOfEveryPossibleRoll) {
  for (const Temperament dice : every<Temperament>()) {
    for (const Faces faces : every<Faces>()) {
      for (int advantage = 0; advantage <= 5; ++advantage) expectExactOdds({advantage, dice, faces});
    }
  }
}

TEST(CircuitFlux, TheFirstTierOfAdvantageHelpsWhateverTheFaces) {
  for (const Faces faces : every<Faces>())
    EXPECT_GT(oddsOf({1, {}, faces}).inPercent(), oddsOf({0, {}, faces}).inPercent());
}

TEST(CircuitFlux, AdvantageAndResonanceNeverLowerTheOdds) {
  std::vector<int> percents;
  for (int advantage = 0; advantage <= 5; ++advantage) {
    percents.push_back(oddsOf({advantage}).inPercent());
    EXPECT_GE(oddsOf({advantage, Temperament::Resonant}).inPercent(), percents.back());
    EXPECT_LE(oddsOf({advantage, Temperament::Discordant}).inPercent(), percents.back());
  }
  EXPECT_THAT(percents, testing::ElementsAre(37, 63, 63, 70, 77, 92));
}

/// At that event, on 60 life, with 24 in gems, six level 2 rings, and dice that `seed` decides.
ARun atEvent(const Encounter& encounter, int seed) {
  static const ARun base = changed(
      runAt(Phase::Event),
      concat(
          R"({"life": 60, "points": 0, "packs": [], "pouch": [], "mastery": null, "gems": {"white": 24, "yellow": 0, "green": 0, "blue": 0, "purple": 0, "red": 0}, "ledger": {"counts": null}, )",
          handsJson("fire:2 ice:2 luck:2", "plant:2 chain:2 metal:2"), "}"));
  return changed(
      base, concat(R"({"events": [")", encounter.id, R"("], "flux": "00000000000000)", 10 + seed, R"("})"));
}

int levelsOf(const ARun& run) {
  int levels = 0;
  for (const Place place : run.view().holdings.jewellery.places())
    levels += run.view().holdings.jewellery.at(place)->level;
  return levels;
}

Phase phaseAfter(const Spoils& gives) {
  if (gives.ring || gives.isADraft) return Phase::Reward;
  if (gives.relic > 0) return Phase::Relic;
  return gives.pack ? Phase::Opening : Phase::Map;
}

void expectItsSpoils(ARun run, const Option& option) {
  const std::optional<FluxRoll> rolled = run.view().offer.roll;
  const Spoils& gives = (!rolled || rolled->passes() ? option.success : option.failure).gives;
  const int extras = rolled ? rolled->extraSuccesses() : 0;
  const Holdings& held = run.view().holdings;
  EXPECT_EQ(held.life, std::min(60 + gives.life + extras * option.extra.life, 120));
  EXPECT_EQ(worthOf(content(), held.gems), 24 - option.price + worthOf(content(), gives.gems) +
                                               extras * worthOf(content(), option.extra.gems));
  EXPECT_EQ(held.points, gives.points + extras * option.extra.points);
  EXPECT_EQ(levelsOf(run), 12 + gives.raise - gives.lower);
  EXPECT_FALSE(run.apply(GoOn{}));
  EXPECT_EQ(run.view().phase, phaseAfter(gives));
}

class CircuitEvent : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Each, CircuitEvent, testing::Range(0, sizeOf(content().encounters)),
                         [](const auto& each) { return content().encounters[each.param].id; });

TEST_P(CircuitEvent, GivesWhatItSaysWhetherItsChecksPassOrFail) {
  const Encounter& encounter = content().encounters[GetParam()];
  for (int option = 0; option < sizeOf(encounter.options); ++option) {
    std::set<bool> outcomes;
    for (int seed = 0; outcomes.size() < (encounter.options[option].check ? 2 : 1); ++seed) {
      ASSERT_LT(seed, 90);
      ARun run = atEvent(encounter, seed);
      ASSERT_FALSE(run.apply(Choose{option}));
      if (outcomes.insert(run.view().offer.roll && run.view().offer.roll->passes()).second)
        expectItsSpoils(run, encounter.options[option]);
    }
  }
}

TEST_P(CircuitEvent, LeavesAWayOnAndNeverKills) {
  const ARun poor =
      changed(atEvent(content().encounters[GetParam()], 0), R"({"life": 1, "gems": {"white": 0}})");
  ASSERT_THAT(poor.choices(), testing::Not(testing::IsEmpty()));
  for (const Action& choice : poor.choices()) {
    ARun run = poor;
    run.apply(choice);
    EXPECT_GE(run.view().holdings.life, 1);
  }
}

}  // namespace
}  // namespace srps::circuit::test
