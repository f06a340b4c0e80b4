// Seeded runs of random and greedy play, with every invariant checked at every step.
#include <gmock/gmock.h>

#include "circuit/sim/runs.h"
#include "core/text.h"
#include "support/circuit_runs.h"

namespace srps::circuit::test {
namespace {

int vigourOf(const Corner& corner) {
  int total = 0;
  for (const Fighter& fighter : corner.crew) total += fighter.life + fighter.redShield + fighter.blueShield;
  return total;
}

void expectTheTableToBeRight(BoutView bout, Keep keep, RandomStream& dice) {
  for (const Side opposing : every<Side>()) {
    const Cell cell = cellOf(bout, Seat::Player, keep, opposing);
    if (!cell.isExact || cell.falls) continue;
    BoutState after = bout.state;
    resolveRound(bout.lineup, after, {{keep, {opposing}}}, dice, nullptr);
    EXPECT_EQ(cell.dealt, vigourOf(bout.corner(Seat::Foe)) - vigourOf(after.corners[Seat::Foe]));
    EXPECT_EQ(cell.taken, vigourOf(bout.corner(Seat::Player)) - vigourOf(after.corners[Seat::Player]));
  }
}

void expectTheButtonToBeRight(BoutView bout, const RoundReport& report) {
  const Side side = report.keeps[Seat::Player].hand;
  const Estimate shown = strikeOf(bout, Seat::Player, side, bout.corner(Seat::Player).signs[side]);
  int dealt = 0;
  for (const Event& event : report.events) {
    // A guard comes first, and may change what a ring's rule asks about.
    if (event.stage == Stage::Guards && event.kind != Primitive::Heal) return;
    if (event.kind == Primitive::Strike && event.cause.seat == Seat::Player &&
        (event.cause.hand == side || (event.cause.hand && bout.corner(Seat::Player).isJoined())) &&
        event.fighter == bout.corner(Seat::Foe).front)
      dealt += event.working.total;
  }
  EXPECT_TRUE(!shown.isExact || dealt == 0 || dealt == shown.amount) << dealt << " for " << shown.amount;
}

/// Another secret behind the same tell leaves the view as it was.
void expectTheViewToHideTheFoesSigns(const Run& run) {
  const std::string bytes = bytesOf(run);
  const std::size_t from = bytes.find(R"("foeSigns")");
  for (const Signs signs : legalSigns(run.bout(), Seat::Foe)) {
    if (!run.view().tell.allows(signs)) continue;
    const std::string secret = concat(R"("foeSigns":{"left":")", nameOf(signs[Side::Left]), R"(","right":")",
                                      nameOf(signs[Side::Right]), "\"");
    EXPECT_EQ(runFrom(std::string(bytes).replace(from, bytes.find('}', from) - from, secret)).view(),
              run.view());
  }
}

void expectBounds(BoutView bout) {
  EXPECT_LE(bout.state.round, 14) << "by then fatigue has taken everyone's whole life, and a revival";
  for (const Seat seat : every<Seat>()) {
    const Fighter& fighter = bout.corner(seat).fighter();
    EXPECT_LE(fighter.life, fighter.ceiling);
    EXPECT_LE(fighter.redShield, bout.kit(seat).traits[Trait::RedShield]);
    EXPECT_LE(fighter.blueShield, bout.kit(seat).traits[Trait::BlueShield]);
  }
}

/// The foe's keep is the same whichever the player's is.
void expectTheFoeNotToPeek(const Run& run) {
  Per<Side, RoundReport> reports;
  for (const Side side : every<Side>()) Run(run).apply(Keep{side}, &reports[side]);
  EXPECT_EQ(reports[Side::Left].keeps[Seat::Foe], reports[Side::Right].keeps[Seat::Foe]);
}

void step(Run& run, Bot bot, RandomStream& dice) {
  const bool edits = !run.view().isInBout() && dice.below(4) == 0;
  const Action action = edits ? dice.pickFrom(run.edits()) : chooseAction(bot, run, dice);
  const Run before = run;
  Run twin = runFrom(bytesOf(run));
  ASSERT_TRUE(twin == run);
  if (const Action wild = Travel{dice.below(9) - 4}; run.check(wild)) {
    EXPECT_TRUE(run.apply(wild));
    ASSERT_TRUE(run == before);
  }

  RoundReport report;
  ASSERT_FALSE(run.apply(action, &report));
  twin.apply(action);
  ASSERT_TRUE(twin == run);
  if (before.view().isInBout()) expectBounds(before.bout());
  if (before.view().phase == Phase::Show && before.view().bout.round == 1)
    expectTheViewToHideTheFoesSigns(before);
  if (before.view().phase != Phase::GutCheck) return;
  expectTheFoeNotToPeek(before);
  expectTheTableToBeRight(before.bout(), std::get<Keep>(action), dice);
  expectTheButtonToBeRight(before.bout(), report);
}

class RandomRuns : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seed, RandomRuns, testing::Range(0, 12));

TEST_P(RandomRuns, KeepEveryInvariant) {
  const int seed = GetParam();
  RandomStream dice(seed);
  circuit::Run run(content(),
                   {dice.next(), {seed % 3, std::min(seed, 4), seed == 11 ? 8 : 0, true, allGifts}});
  while (!run.view().isOver() && !HasFailure())
    step(run, std::array{Bot::Random, Bot::Reader, Bot::Greedy, Bot::Expert}[seed % 4], dice);
  EXPECT_THAT(run.choices(), testing::IsEmpty());
  EXPECT_THAT(run.edits(), testing::IsEmpty());
}

Hands anyFullHands(Dice& dice) {
  Hands hands;
  for (Hand& hand : hands.values) {
    for (int knuckle = 0; knuckle < knuckleCount; ++knuckle) {
      // A few kinds, so that their effects pile up.
      int kind = 0;
      for (int tries = 0;
           tries == 0 || (content().rings[kind].category == Category::Thumb) != isOnThumb(knuckle); ++tries)
        kind = tries == 0 && knuckle > 0 && dice.below(2) == 0 ? hand[knuckle - 1]->kind
                                                               : dice.below(sizeOf(content().rings));
      hand[knuckle] = Ring{kind, topLevel - dice.below(2), dice.below(sizeOf(content().gilds))};
      if (!isOnThumb(knuckle)) hand[knuckle]->second = dice.below(30);
    }
  }
  return hands;
}

TEST(RandomBouts, BetweenTheStrongestHandsEndAndNothingOverflows) {
  RandomStream dice(1);
  for (int bout = 0; bout < 150; ++bout) {
    Lineup lineup{{{&content(), allFeatures()}}};
    for (std::vector<Kit>& crew : lineup.crews.values) {
      crew.push_back(kitOf(
          lineup,
          {anyFullHands(dice), {{&content().relics[dice.below(sizeOf(content().relics))]}}, mostAmount}));
    }
    BoutState state = startBout(lineup, {mostAmount, mostAmount}, dice, nullptr);
    const BoutView view{lineup, state};
    while (!state.isOver()) {
      expectBounds(view);
      const Signs own = dice.pickFrom(legalSigns(view, Seat::Player));
      showSigns(state, {{own, dice.pickFrom(legalSigns(view, Seat::Foe))}});
      Events events;
      Per<Seat, Keep> keeps;
      for (Keep& keep : keeps.values) keep.hand = dice.pickFrom(every<Side>());
      resolveRound(lineup, state, keeps, dice, &events);
      for (const Event& event : events)
        ASSERT_THAT(event.after.life, testing::AllOf(testing::Ge(0), testing::Le(mostAmount)));
    }
  }
}

}  // namespace
}  // namespace srps::circuit::test
