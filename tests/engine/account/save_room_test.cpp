// What happens when storage is full, alone and together with damage, reloads and other accounts.
#include <gmock/gmock.h>

#include "support/device.h"

namespace srps::test {
namespace {

class Room : public testing::Test {
 protected:
  void SetUp() override {
    device.signUpWithCharacter();
    device.playTo(CareerPhase::MatchResult);
    device.playTo(CareerPhase::Bracket);
  }

  /// Plays into a match with no room, and no copy to give way.
  Career playUnsaved() {
    device.store.values = device.buckets();
    device.fillUp();
    device.playTo(CareerPhase::Match);
    EXPECT_FALSE(device->isSaved());
    return *device.career();
  }

  Device device;
};

TEST_F(Room, AGoodCopyStaysUntilTheCareerThatWasRestoredFromItIsStored) {
  const Career copied = *device.career();
  device.store.values[device.keyOf("stats")].resize(40);
  device.fillUp();
  device.reload();
  device->recover(0);
  device.careers().choose(0);
  device.step();
  ASSERT_FALSE(device->isSaved());
  device.revisit();
  ASSERT_TRUE(device->faults().at(0).hasGoodCopy);
  device.store.quota.reset();
  device->recover(0);
  EXPECT_TRUE(Device(device.store.values).careers().all()[0].file->career == copied);
}

TEST_F(Room, OtherAccountsSpareCopiesGiveWayFirstButNotThatOfADamagedCareer) {
  const auto copyKey = [&] { return keys::lastGoodCopy(careerKind().unitOf(device.file()->id()).name); };
  const std::string ownCopy = copyKey();
  std::vector<std::string> otherCopies;
  for (const int seed : {2, 3, 4, 5, 6}) {
    device->createAccount(concat("user", seed), hashed("bb"));
    device.careers().create({"Bo", "male_1"}, seed);
    otherCopies.push_back(copyKey());
  }
  device.store.values[device.keyOf("world")] = "{";
  device->signIn("ann", "aa");
  device.careers().choose(0);
  device.reload();
  device.fillUp();
  device.playTo(CareerPhase::Match);
  EXPECT_TRUE(device->isSaved());
  EXPECT_TRUE(device.store.values.contains(ownCopy));

  device.store.quota = 1;
  device.playTo(CareerPhase::MatchResult);
  std::erase_if(otherCopies, [&](const std::string& key) { return !device.store.values.contains(key); });
  EXPECT_EQ(otherCopies.size(), 1);
  device->signIn("user6", "bb");
  EXPECT_TRUE(device->faults().at(0).hasGoodCopy);
}

TEST_F(Room, UnsavedPlayOutlastsAReloadAndIsStoredOnceThereIsRoom) {
  const Career played = playUnsaved();
  device.reload();
  EXPECT_FALSE(device->isSaved());
  EXPECT_TRUE(*device.career() == played);
  device.store.quota.reset();
  device.reload();
  EXPECT_TRUE(device.tab.values.empty());
  EXPECT_TRUE(*Device(device.store.values).career() == played);
}

TEST_F(Room, UnsavedPlayIsNeverLaidOverWhatAnotherTabHasStoredSince) {
  playUnsaved();
  const Device other(device.store.values);
  other.playTo(CareerPhase::MatchResult);
  device.store.values = other.store.values;
  device.reload();
  EXPECT_TRUE(*device.career() == *other.career());
}

TEST_F(Room, TheShellsRawExportGivesUnsavedPlayToo) {
  const Career played = playUnsaved();
  Buckets raw = device.store.values;
  raw.merge(device.tab.values);
  const SaveFile file = fileOf(writeSaveFile({.kind = FileKind::Storage, .raw = raw}));
  EXPECT_TRUE(careerIn(file.parcels.at(0).characters.at(0)) == played);
}

TEST_F(Room, ASignOutHoldsThoughNothingElseCanBeStored) {
  const Career played = playUnsaved();
  device->signOut();
  EXPECT_EQ(Device(device.store.values)->account(), nullptr);
  device.reload();
  EXPECT_EQ(device->account(), nullptr);
  device->signIn("ann", "aa");
  EXPECT_TRUE(device.careers().all()[0].file->career == played);
}

TEST_F(Room, ADeletedCareerStaysUntilItsRoomIsNeeded) {
  device.careers().create({"Bo", "male_1"}, 2);
  device.deleteCharacter(0);
  device.playTo(CareerPhase::Bracket);
  EXPECT_EQ(device.shelf().items().size(), 1);
  device.store.values = device.buckets();
  device.fillUp(12'000);  // less than the journal at the start of a match
  device.playTo(CareerPhase::Match);
  EXPECT_TRUE(device->isSaved());
  EXPECT_TRUE(device.shelf().items().empty());
  EXPECT_TRUE(Device(device.store.values)->faults().empty());
}

}  // namespace
}  // namespace srps::test
