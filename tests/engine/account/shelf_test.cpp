#include <gmock/gmock.h>

#include "core/text.h"
#include "support/device.h"
#include "support/words.h"

namespace srps::test {
namespace {

class Shelf : public testing::Test {
 protected:
  void SetUp() override {
    device.signUpWithCharacter();
    device.playTo(CareerPhase::MatchResult);
    alex = *device.career();
  }

  void expectAlexComesBack(Shelved::Reason reason) {
    ASSERT_EQ(device.shelf().items().size(), 1);
    EXPECT_EQ(device.shelf().items()[0].reason, reason);
    ASSERT_EQ(device.shelf().restore(0), std::nullopt);
    device.revisit();
    EXPECT_TRUE(device.careers().all().back().file->career == alex);
    EXPECT_TRUE(device.shelf().items().empty());
  }

  Device device;
  Career alex;
};

TEST_F(Shelf, ADeletedCareerComesBackToItsOwnAccountOnly) {
  device.deleteCharacter(0);
  device->createAccount("bob", hashed("bb"));
  EXPECT_TRUE(device.shelf().items().empty());
  device->signIn("ann", "aa");
  expectAlexComesBack(Shelved::Reason::Removed);
}

TEST_F(Shelf, AFullAccountLeavesItThere) {
  device.deleteCharacter(0);
  for (const char* name : {"A", "B", "C"}) device.careers().create({name, "male_1"}, 1);
  EXPECT_THAT(inEnglish(reasonOf(device.shelf().restore(0))), testing::HasSubstr("up to 3 characters"));
  EXPECT_TRUE(careerIn(device.shelf().items().at(0).save) == alex);
}

TEST_F(Shelf, TheCareersOfADamagedAccountAreOfferedOnceItHasBeenSetAside) {
  device->createAccount("bob", hashed("bb"));
  device.store.values = device.buckets();
  device.store.values["srps_acct_ann"] = "{";
  device.reload();
  EXPECT_TRUE(device.shelf().items().empty());
  device->recover(0);
  expectAlexComesBack(Shelved::Reason::Unlisted);
}

TEST_F(Shelf, ACareerThatIsNewerThanItsAccountsCopyIsOffered) {
  device.store.values["srps_acct_ann"] = "{";
  Device older;
  older->createAccount("ann", hashed("aa"));
  device.store.values["srps_copy_acct_ann"] = older.store.values["srps_copy_acct_ann"];
  device.reload();
  device->recover(0);
  device->signIn("ann", "aa");
  expectAlexComesBack(Shelved::Reason::Unlisted);
}

TEST_F(Shelf, ACareerFromANewerVersionIsOfferedOnceItOpens) {
  for (auto& [key, bytes] : device.store.values) {
    if (key.find("char_") == std::string::npos) continue;
    replaceAll(bytes, R"(schemaVersion":3)", R"(schemaVersion":99)");
    replaceAll(bytes, R"(schemaVersion\":3)", R"(schemaVersion\":99)");
  }
  device.reload();
  ASSERT_FALSE(device->faults().at(0).hasGoodCopy);
  device->recover(0);
  EXPECT_TRUE(device.shelf().items().empty());
  for (auto& [key, bytes] : device.store.values)
    replaceAll(bytes, R"(schemaVersion\":99)", R"(schemaVersion\":3)");
  device.reload();
  expectAlexComesBack(Shelved::Reason::SetAside);
}

TEST_F(Shelf, RecoveringTheSessionSignsNobodyInAndNobodyOut) {
  Buckets damaged = device.store.values;
  damaged["srps_copy_session"] = R"({"srps_session":)" + damaged["srps_session"] + "}";
  damaged["srps_session"] = "{";
  Device visitor(damaged);
  visitor->recover(0);
  EXPECT_EQ(visitor->account(), nullptr);
  EXPECT_EQ(Device(visitor.store.values)->account(), nullptr);

  Device owner(damaged);
  owner->signIn("ann", "aa");
  owner->recover(0);
  EXPECT_NE(Device(owner.store.values)->account(), nullptr);
}

}  // namespace
}  // namespace srps::test
