#include <gmock/gmock.h>

#include "support/careers.h"
#include "support/device.h"

namespace srps::test {
namespace {

using testing::HasSubstr;

class Saves : public testing::Test {
 protected:
  void SetUp() override {
    device->setSettings({.jessie = false});
    device.signUpWithCharacter();
  }

  void step() {
    CareerEvents events;
    ASSERT_FALSE(device->play(riggedAction(*device->career(), Outcome::Win), events));
  }

  void playTo(CareerPhase phase) {
    while (device->career()->progress.phase != phase) step();
  }

  /// Stops before the action that ends the match, which changes several buckets.
  void playToLastAction() {
    const auto isNext = [](Career career) {
      CareerEvents events;
      apply(content(), career, riggedAction(career, Outcome::Win), events);
      return career.progress.phase == CareerPhase::MatchResult;
    };
    while (!isNext(*device->career())) step();
  }

  Device device;
};

TEST_F(Saves, ACareerIsNineBuckets) {
  using testing::Key;
  EXPECT_THAT(device.store.values,
              testing::UnorderedElementsAre(Key("srps_meta"), Key("srps_acct_ann"), Key("srps_session"),
                                            Key(device.keyOf("identity")), Key(device.keyOf("progress")),
                                            Key(device.keyOf("stats")), Key(device.keyOf("trophies")),
                                            Key(device.keyOf("tournament")), Key(device.keyOf("world"))));
}

TEST_F(Saves, DuringAMatchOnlyTheTournamentIsWritten) {
  playTo(CareerPhase::Match);
  device.store.keysWritten.clear();
  playToLastAction();
  EXPECT_THAT(device.store.keysWritten,
              testing::AllOf(testing::SizeIs(testing::Ge(5)), testing::Each(device.keyOf("tournament"))));
}

TEST_F(Saves, AChangeThatIsCutShortIsWhollyOldOrWhollyNew) {
  playToLastAction();
  const auto stored = device.store.values;
  const Career before = *device->career();
  for (int writes = 0; writes < 8; ++writes) {
    device.store.writesLeft = writes;
    step();
    const Career after = *device->career();
    EXPECT_EQ(device->whyNotSaved().has_value(), writes == 0);
    device.reload();
    EXPECT_TRUE(*device->career() == (writes == 0 ? before : after)) << writes;
    device.store.writesLeft.reset();
    device.reload();
    EXPECT_TRUE(*device->career() == (writes == 0 ? before : after)) << writes;
    EXPECT_FALSE(device.store.values.contains("srps_journal"));
    device.store.values = stored;
    device.reload();
  }
}

TEST_F(Saves, PlayGoesOnWhileStorageIsFullAndCatchesUpAfterwards) {
  device.store.writesLeft = 0;
  playTo(CareerPhase::TournamentSummary);
  EXPECT_EQ(device->whyNotSaved(), "This browser's storage is full or blocked.");
  device.store.writesLeft.reset();
  step();
  EXPECT_EQ(device->whyNotSaved(), std::nullopt);
  const Career played = *device->career();
  device.reload();
  EXPECT_TRUE(*device->career() == played);
}

TEST_F(Saves, ADamagedOrNewerCareerIsExplainedLeftAloneAndHarmsNoOther) {
  device->createCharacter("Bo", "male_1", 2);
  const std::string key = device.keyOf("progress");
  const std::string good = device.store.values[key];
  for (const auto& [bytes, explanation] :
       std::map<std::string, std::string>{{good.substr(0, 20), "is not valid JSON"},
                                          {"[]", "should be an object"},
                                          {R"({"schemaVersion":99})", "newer version"}}) {
    device.store.values[key] = bytes;
    device.reload();
    EXPECT_FALSE(device->characters()[0].career);
    EXPECT_THAT(device->characters()[0].problem, HasSubstr(explanation));
    step();
    EXPECT_EQ(device.store.values[key], bytes);
  }
}

TEST_F(Saves, BucketsFromDifferentMomentsAreRefused) {
  const std::string stale = device.store.values[device.keyOf("tournament")];
  playTo(CareerPhase::Match);
  device.store.values[device.keyOf("tournament")] = stale;
  device.reload();
  EXPECT_THAT(device->characters()[0].problem, HasSubstr("the tournament does not fit the phase"));
}

TEST_F(Saves, NothingIsWrittenOverAListOfAccountsFromANewerVersion) {
  device.store.values["srps_meta"] = R"({"schemaVersion":99})";
  const auto stored = device.store.values;
  device.reload();
  device->createAccount("bob", hashed("bb"));
  EXPECT_THAT(*device->whyNotSaved(), HasSubstr("newer version"));
  EXPECT_EQ(device.store.values, stored);
}

}  // namespace
}  // namespace srps::test
