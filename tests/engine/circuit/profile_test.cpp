#include <gmock/gmock.h>

#include "core/text.h"
#include "english/english.h"
#include "support/circuit_runs.h"
#include "support/device.h"
#include "support/untrusted.h"

namespace srps::circuit::test {
namespace {

using srps::test::Device;
using srps::test::hashed;

void playOn(Profile& profile, int actions, Bot bot = Bot::Reader) {
  RandomStream dice(1);
  for (; actions > 0 && !profile.run->view().isOver(); --actions)
    profile.play(chooseAction(bot, *profile.run, dice));
}

Profile playing(std::uint64_t seed, int actions) {
  Profile profile;
  begin(profile, seed);
  playOn(profile, actions);
  return profile;
}

void store(const Device& device, const Profile& profile) {
  device.circuit().change([&](Profile& stored) { stored = profile; });
}

TEST(CircuitProfile, EachFinishedRunOpensTheNextStepAndASettingOpensThemAll) {
  Profile profile = playing(1, 1000);
  EXPECT_EQ(profile.stepOf(content()), 1);
  begin(profile, 2);
  begin(profile, 3);
  EXPECT_EQ(profile.run->view().terms.step, 1) << "a run that is left opens nothing";
  profile.opensEverything = true;
  EXPECT_EQ(profile.stepOf(content()), 4);
}

TEST(CircuitProfile, ANewRunShelvesTheOldOneWhichCanBeTakenBack) {
  Profile profile = playing(1, 9);
  const circuit::Run first = *profile.run;
  for (std::uint64_t seed = 2; seed < 9; ++seed) begin(profile, seed);
  ASSERT_EQ(profile.shelved.size(), Profile::mostShelved);
  profile.resume(Profile::mostShelved - 1);
  EXPECT_TRUE(profile.run == first) << "the runs that had come least far gave way";
}

TEST(CircuitProfile, JessieSaysEachThingOnceWhenItFits) {
  Profile profile = playing(1, 0);
  EXPECT_EQ(profile.lessonDue(false)->id, "keep");
  profile.hear("keep");
  EXPECT_EQ(profile.lessonDue(false), nullptr);
  playOn(profile, 1);
  EXPECT_EQ(profile.lessonDue(false)->id, "temper");
}

TEST(CircuitMerge, KeepsTheVersionThatIsFurtherOnEitherWayRound) {
  Profile early = playing(1, 3);
  Profile late = playing(1, 9);
  late.merge(early);
  early.merge(late);
  EXPECT_TRUE(early == playing(1, 9) && late == early);
}

TEST(CircuitMerge, ShelvesAnotherRunAndNeverBringsBackOneThatEnded) {
  Profile profile = playing(1, 3);
  profile.merge(playing(2, 5));
  EXPECT_TRUE(profile.run == playing(1, 3).run && profile.shelved.at(0) == playing(2, 5).run);
  Profile ended = playing(1, 1000);
  begin(ended, 7);
  ended.merge(playing(1, 3));
  EXPECT_THAT(ended.shelved, testing::IsEmpty());
  profile.merge(ended);
  EXPECT_TRUE(profile.run == ended.run);
}

TEST(CircuitSave, AGuestsRunGoesWithABackupAndIntoTheDevicesFirstAccount) {
  Device device;
  store(device, playing(1, 9));
  const Device elsewhere;
  elsewhere.import(exportEverything(*device));
  EXPECT_TRUE(elsewhere.circuit().get() == playing(1, 9));
  device->createAccount("ann", hashed("aa"));
  EXPECT_TRUE(device.circuit().get() == playing(1, 9));
  device->createAccount("bob", hashed("aa"));
  EXPECT_TRUE(device.circuit().get() == Profile());
}

TEST(CircuitSave, AProfileThatIsSentHasNoAccountAndIsMergedIntoWhoeverImportsIt) {
  const Device from;
  from->createAccount("ann", hashed("aa"));
  store(from, playing(1, 9));
  const std::string sent = exportProgress(from.circuit());
  EXPECT_THAT(sent, testing::Not(testing::ContainsRegex("of_ann|password")));
  const Device to;
  to->createAccount("bob", hashed("bb"));
  store(to, playing(2, 5));
  to.import(sent);
  EXPECT_TRUE(to.circuit().get().run == playing(2, 5).run);
  EXPECT_TRUE(to.circuit().get().shelved == std::vector{*playing(1, 9).run});
}

TEST(CircuitSave, DamageIsReportedAndTheLastGoodCopyBringsTheRunBack) {
  Device device;
  store(device, playing(1, 9));
  device.store.values["srps_circuit_guest"].resize(500);
  device.revisit();
  ASSERT_EQ(device->faults().size(), 1);
  EXPECT_EQ(inEnglish(device->faults()[0].message), "The Ring Circuit's save is damaged.");
  device->recover(0);
  EXPECT_TRUE(device.circuit().get() == playing(1, 9));
}

TEST(CircuitSave, TheFixtureOfFormatOneOpensWholeAndPlaysOn) {
  const Device device;
  device.import(srps::test::sourceFile("tests/fixtures/saves/circuit-1.json"));
  Profile profile = device.circuit().get();
  ASSERT_TRUE(profile.run);
  EXPECT_EQ(profile.run->view().phase, Phase::Show);
  EXPECT_EQ(profile.run->view().worlds.size(), 2);
  EXPECT_GT(profile.run->view().holdings.jewellery.places().size(), 10);
  playOn(profile, 1000);
  EXPECT_TRUE(profile.run->view().isOver());
}

TEST(CircuitSave, AFusedThumbRingIsRefused) {
  EXPECT_THROW(changed(runAt(Phase::Map), R"({"pouch": [{"kind": "fire", "level": 1, "second": "signet"}]})"),
               DataError);
}

/// Gives one number or name in the run another value that is found there, which is harder to spot than
/// garbage.
std::string mutated(std::string bytes, Dice& dice) {
  std::vector<std::pair<std::size_t, std::size_t>> values;
  for (std::size_t at = bytes.find_first_of(":[,"); at != std::string::npos;
       at = bytes.find_first_of(":[,", at + 1)) {
    const std::size_t end = bytes.find_first_of(":,[]{}", at + 1);
    if (end > at + 1 && bytes[end] != ':') values.emplace_back(at + 1, end - at - 1);
  }
  const auto [from, length] = dice.pickFrom(values);
  std::erase_if(
      values, [&, first = bytes[from]](auto value) { return (bytes[value.first] == '"') != (first == '"'); });
  const auto [source, sourceLength] = dice.pickFrom(values);
  return bytes.replace(from, length, bytes.substr(source, sourceLength));
}

TEST(CircuitSave, ARunThatHasBeenAlteredIsRefusedOrPlaysOnAndStoresAgain) {
  RandomStream dice(1);
  int accepted = 0;
  for (const Phase phase : every<Phase>()) {
    const std::string bytes = bytesOf(runAt(phase));
    for (int trial = 0; trial < 80; ++trial) {
      circuit::Run run;
      try {
        run = runFrom(mutated(bytes, dice));
      } catch (const DataError&) {
        continue;
      }
      ++accepted;
      for (int actions = 0; actions < 25 && !run.view().isOver(); ++actions)
        run.apply(dice.pickFrom(run.choices()));
      EXPECT_TRUE(runFrom(bytesOf(run)) == run);
    }
  }
  EXPECT_GT(accepted, 100);
}

}  // namespace
}  // namespace srps::circuit::test
