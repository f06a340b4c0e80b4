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

  /// Stops before the action that ends the match, which changes several buckets.
  void playToLastAction() {
    const auto isNext = [](Career career) {
      CareerEvents events;
      apply(content(), career, riggedAction(career, Outcome::Win), events);
      return career.progress.phase == CareerPhase::MatchResult;
    };
    while (!isNext(*device.career())) device.step();
  }

  Device device;
};

TEST_F(Saves, ACareerIsNineBuckets) {
  using testing::Key;
  EXPECT_THAT(device.buckets(),
              testing::UnorderedElementsAre(Key("srps_meta"), Key("srps_acct_ann"), Key("srps_session"),
                                            Key(device.keyOf("identity")), Key(device.keyOf("progress")),
                                            Key(device.keyOf("stats")), Key(device.keyOf("trophies")),
                                            Key(device.keyOf("tournament")), Key(device.keyOf("world"))));
}

TEST_F(Saves, DuringAMatchOnlyTheTournamentIsWritten) {
  device.playTo(CareerPhase::Match);
  device.store.keysWritten.clear();
  playToLastAction();
  EXPECT_THAT(device.store.keysWritten,
              testing::AllOf(testing::SizeIs(testing::Ge(5)), testing::Each(device.keyOf("tournament"))));
}

/// Runs `change` with each of its writes failing in turn, for good and just once.
void expectAllOrNothing(const Buckets& start, const std::function<void(Device&)>& change) {
  const Buckets before = Device(start).buckets();
  Device whole(start);
  whole.store.writesLeft = 1000;
  change(whole);
  const int writes = 1000 - *whole.store.writesLeft;
  ASSERT_GT(writes, 3);
  for (const bool failsOnce : {false, true}) {
    for (int failing = 0; failing < writes; ++failing) {
      Device cut(start);
      cut.store.writesLeft = failing;
      cut.store.failsOnce = failsOnce;
      change(cut);
      const Buckets after = Device(cut.store.values).buckets();
      EXPECT_TRUE(after == (cut->isSaved() ? whole.buckets() : before))
          << "write " << failing << ", once " << failsOnce;
    }
  }
}

TEST_F(Saves, TheEndOfAMatchIsAllOrNothing) {
  playToLastAction();
  expectAllOrNothing(device.store.values, &Device::step);
}

TEST_F(Saves, MakingACharacterIsAllOrNothing) {
  expectAllOrNothing(device.store.values, [](Device& each) { each.careers().create({"Bo", "male_1"}, 2); });
}

TEST_F(Saves, ImportingAnAccountWithItsCareerIsAllOrNothing) {
  expectAllOrNothing({}, [&](Device& each) { each.import(exportAccount(*device)); });
}

TEST_F(Saves, AJournalThatCannotBeReplayedYetIsStillRead) {
  playToLastAction();
  device.store.writesLeft = 2;
  device.step();
  const Career after = *device.career();
  device.reload();
  EXPECT_TRUE(device.store.values.contains("srps_journal"));
  EXPECT_TRUE(*device.career() == after);
}

TEST_F(Saves, PlayGoesOnWhileStorageIsFullAndCatchesUpAfterwards) {
  device.store.writesLeft = 0;
  device.playTo(CareerPhase::TournamentSummary);
  EXPECT_FALSE(device->isSaved());
  EXPECT_TRUE(careerIn(fileOf(exportAccount(*device)).parcels[0].characters[0]) == *device.career());
  device.store.writesLeft.reset();
  device.step();
  EXPECT_TRUE(device->isSaved());
  const Career played = *device.career();
  device.reload();
  EXPECT_TRUE(*device.career() == played);
}

TEST_F(Saves, GoodCopiesGiveWayToPlayWhenRoomIsShort) {
  device.playTo(CareerPhase::Bracket);
  device.store.quota = device.store.bytesUsed() + 8000;  // less than the journal at the end of a match
  device.playTo(CareerPhase::MatchResult);
  EXPECT_TRUE(device->isSaved());
  EXPECT_TRUE(*Device(device.store.values).career() == *device.career());
}

TEST_F(Saves, DeletingACharacterWorksWithNoRoomAtAll) {
  device.store.quota = 1;
  device.deleteCharacter(0);
  EXPECT_FALSE(std::ranges::any_of(device.store.keys(),
                                   [](const std::string& key) { return key.starts_with("srps_char_"); }));
}

TEST_F(Saves, OtherSitesKeysAreNeitherTouchedNorExported) {
  device.store.values["another_site"] = "its secret";
  device.reload();
  device.playTo(CareerPhase::MatchResult);
  EXPECT_THAT(exportEverything(*device), testing::Not(HasSubstr("its secret")));
  device.deleteCharacter(0);
  EXPECT_EQ(device.store.values["another_site"], "its secret");
}

}  // namespace
}  // namespace srps::test
