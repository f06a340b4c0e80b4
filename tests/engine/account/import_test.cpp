#include <gmock/gmock.h>

#include "support/device.h"

namespace srps::test {
namespace {

using Kind = Destination::Kind;
using testing::ElementsAre;

std::vector<std::string> namesOn(const Device& device) {
  std::vector<std::string> found;
  for (const Character& character : device.careers().all())
    found.push_back(character.file->career.identity.name);
  return found;
}

const Career& careerOn(const Device& device, std::size_t index) {
  return device.careers().all().at(index).file->career;
}

Kind destinationOn(const Device& device, const std::string& bytes) {
  const SaveFile file = fileOf(bytes);
  return planImport(*device, file).destinations.at(0).kind;
}

void addBob(Device& device) {
  device->createAccount("bob", {.salt = "b0b0", .hash = "bb"});
  device.careers().create({"Bo", "male_1"}, 7);
}

class Import : public testing::Test {
 protected:
  void SetUp() override {
    home.signUpWithCharacter();
    home.playTo(CareerPhase::MatchResult);
    id = home.file()->id();
    early = *home.career();
    character = exportCharacter(*home, home.file()->id());
    account = exportAccount(*home);
  }

  Device home;
  Device away;
  std::string id;
  Career early;
  std::string character;
  std::string account;
};

TEST_F(Import, ACharacterWaitsForSomeoneToSignIn) {
  EXPECT_EQ(destinationOn(away, character), Kind::Nobody);
  away.import(character);
  EXPECT_TRUE(away.store.values.empty());
  addBob(away);
  away.import(character);
  away.reload();
  EXPECT_TRUE(careerOn(away, 1) == early);
}

TEST_F(Import, EveryStepOfACareerIsAtLeastAsFarOnAsTheLast) {
  while (home.career()->progress.season < 2) {
    const Career before = *home.career();
    home.step();
    ASSERT_GE(reachOf(*home.career()), reachOf(before))
        << nameOf(before.progress.phase) << " to " << nameOf(home.career()->progress.phase);
  }
  EXPECT_GT(reachOf(*home.career()), reachOf(early));
}

TEST_F(Import, EachCareerOfAnAccountKeepsWhicheverIsFurtherOn) {
  home.careers().create({"Cy", "male_1"}, 2);
  away.import(exportAccount(*home));
  away->signIn("ann", "aa");
  away.careers().choose(1);
  away.playTo(CareerPhase::MatchResult);
  home.careers().choose(0);
  home.playTo(CareerPhase::Match);
  const Career alex = *home.career();

  home.import(exportAccount(*away));
  home.revisit();
  EXPECT_TRUE(careerOn(home, 0) == alex);
  EXPECT_TRUE(careerOn(home, 1) == careerOn(away, 1));
}

TEST_F(Import, ThePlayerMayKeepBothAndGetsNoThird) {
  home.playTo(CareerPhase::Match);
  const Career later = *home.career();
  for (int times = 0; times < 2; ++times) home.import(character, {{id, ImportChoice::KeepBoth}});
  ASSERT_EQ(home.careers().all().size(), 2);
  EXPECT_TRUE(careerOn(home, 0) == later);
  EXPECT_TRUE(careerOn(home, 1) == early);
}

TEST_F(Import, ACareerThatWasReplacedCanBeTakenBack) {
  home.playTo(CareerPhase::Match);
  const Career later = *home.career();
  home.import(character, {{id, ImportChoice::Take}});
  home.revisit();
  EXPECT_TRUE(*home.career() == early);
  ASSERT_EQ(home.shelf().restore(0), std::nullopt);
  EXPECT_TRUE(careerOn(home, 1) == later);
}

TEST_F(Import, ADamagedCareerIsSetAsideForTheFilesUnlessItsCopyIsFurtherOn) {
  Device behind(home.store.values);
  behind.store.values[home.keyOf("world")] = "precious bytes";
  behind.reload();
  behind.import(character);
  EXPECT_TRUE(behind->faults().empty());
  EXPECT_TRUE(careerOn(behind, 0) == early);
  EXPECT_THAT(exportEverything(*behind), testing::HasSubstr("precious bytes"));

  home.playTo(CareerPhase::Bracket);
  home.store.values[home.keyOf("world")] = "precious bytes";
  home.reload();
  const Buckets before = home.store.values;
  home.import(character);
  EXPECT_EQ(home.store.values, before);
}

TEST_F(Import, AnotherAccountsCharacterIsNeverReplacedAndComesOnlyOnce) {
  const std::string key = home.keyOf("progress");
  home.step();
  const std::string later = home.store.values[key];
  addBob(home);
  home.import(character, {{id, ImportChoice::Take}});
  home.careers().choose(1);
  home.playTo(CareerPhase::Match);
  home.import(character);
  EXPECT_EQ(home.store.values[key], later);
  EXPECT_THAT(namesOn(home), ElementsAre("Bo", "Alex"));
}

TEST_F(Import, AFullAccountTakesNothingMore) {
  away.signUpWithCharacter("A", 5);
  away.careers().create({"B", "male_1"}, 6);
  away.careers().create({"C", "male_1"}, 7);
  const Buckets before = away.store.values;
  const SaveFile file = fileOf(character);
  EXPECT_FALSE(planImport(*away, file).destinations.at(0).arrivals.at(0).hasRoom);
  away.import(character, {{id, ImportChoice::Take}});
  EXPECT_EQ(away.store.values, before);
}

TEST_F(Import, AnAccountsFileGivesWhoeverIsSignedInNothing) {
  addBob(away);
  for (int times = 0; times < 2; ++times) away.import(account);
  EXPECT_EQ(away->account()->username, "bob");
  EXPECT_THAT(namesOn(away), ElementsAre("Bo"));
  EXPECT_TRUE(away->account()->achievements.empty());
  EXPECT_NE(away->signIn("ann", "bb"), std::nullopt);
  ASSERT_EQ(away->signIn("ann", "aa"), std::nullopt);
  EXPECT_THAT(namesOn(away), ElementsAre("Alex"));
  EXPECT_EQ(away->account()->achievements, home->account()->achievements);
}

TEST_F(Import, ABackupOfTheDeviceItselfChangesNothingWhoeverImportsIt) {
  addBob(home);
  home->signOut();
  const std::string backup = exportEverything(*home);
  for (const bool isBobIn : {false, true}) {
    if (isBobIn) home->signIn("bob", "bb");
    const Buckets before = home.store.values;
    home.import(backup, {{id, ImportChoice::KeepBoth}});
    EXPECT_EQ(home.store.values, before);
  }
}

TEST_F(Import, AnAccountThatIsNotSignedInKeepsItsPasswordAndIsNeverRolledBack) {
  home.playTo(CareerPhase::Match);
  const Career later = *home.career();
  home->resetPassword("ann", {.salt = "1234", .hash = "cc"});
  addBob(home);
  EXPECT_EQ(destinationOn(home, account), Kind::OtherAccount);
  home.import(account, {{id, ImportChoice::Take}});
  ASSERT_EQ(home->signIn("ann", "cc"), std::nullopt);
  EXPECT_TRUE(careerOn(home, 0) == later);
}

TEST_F(Import, SomeoneElseOfTheSameNameGetsCareersOnlyBySigningIn) {
  away->createAccount("ANN", {.salt = "1234", .hash = "cc"});
  away->signOut();
  EXPECT_EQ(destinationOn(away, account), Kind::Namesake);
  const Buckets before = away.store.values;
  away.import(account);
  EXPECT_EQ(away.store.values, before);
  away->signIn("ann", "cc");
  away.import(account);
  EXPECT_THAT(namesOn(away), ElementsAre("Alex"));
}

TEST_F(Import, AnAccountThatWasSetAsideComesBackWithItsLatestCareer) {
  home.playTo(CareerPhase::Match);
  const Career later = *home.career();
  Device device(home.buckets());
  device.store.values["srps_acct_ann"] = "{";
  device.reload();
  EXPECT_EQ(destinationOn(device, account), Kind::AtFault);
  device->recover(0);
  device.import(account);
  ASSERT_EQ(device->signIn("ann", "aa"), std::nullopt);
  EXPECT_TRUE(careerOn(device, 0) == later);
  EXPECT_TRUE(device.shelf().items().empty());
}

TEST_F(Import, ABackupBringsSettingsStreaksAndTheShelf) {
  home->setSettings({.musicVolume = 1});
  home.sideGames().change([](SideGames& games) { games.streak.add({10, 14}); });
  home.deleteCharacter(0);
  for (int times = 0; times < 2; ++times) away.import(exportEverything(*home));
  away.revisit();
  away->signIn("ann", "aa");
  EXPECT_EQ(away->settings().musicVolume, 1);
  EXPECT_EQ(away.sideGames().get().streak.lengthOn(15), 5);
  ASSERT_EQ(away.shelf().items().size(), 1);
  EXPECT_TRUE(careerIn(away.shelf().items()[0].save) == early);
}

TEST_F(Import, ABackupsCareerOfNoAccountGoesToItsOwnerHereOrElseToTheShelf) {
  Device broken(home.buckets());
  broken.store.values.erase("srps_acct_ann");
  const std::string backup = exportEverything(*broken);
  for (Device* device : {&home, &away}) {
    addBob(*device);
    for (int times = 0; times < 2; ++times) device->import(backup);
    EXPECT_THAT(namesOn(*device), ElementsAre("Bo"));
  }
  EXPECT_TRUE(home.shelf().items().empty());
  EXPECT_THAT(away.shelf().items(), ElementsAre(testing::Field(&Shelved::reason, Shelved::Reason::Unlisted)));
}

}  // namespace
}  // namespace srps::test
