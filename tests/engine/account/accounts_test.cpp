#include <gmock/gmock.h>

#include "support/device.h"
#include "support/words.h"

namespace srps::test {
namespace {

TEST(Accounts, ABadUsernameGetsItsCause) {
  Device device;
  ASSERT_EQ(device->createAccount("Ann", hashed("aa")), std::nullopt);
  const auto before = device.store.values;
  EXPECT_EQ(inEnglish(reasonOf(device->createAccount("  ", hashed("bb")))), "Enter a username.");
  EXPECT_EQ(inEnglish(reasonOf(device->createAccount("12345678901234567", hashed("bb")))),
            "That username has 17 characters. The limit is 16.");
  EXPECT_EQ(inEnglish(reasonOf(device->createAccount(" aNN ", hashed("bb")))),
            "That username is already taken on this device.");
  EXPECT_EQ(inEnglish(reasonOf(device->createAccount("a\tb", hashed("bb")))),
            "That username holds a character that cannot be shown.");
  EXPECT_EQ(device.store.values, before);
}

TEST(Accounts, SigningInNeedsTheRightPassword) {
  Device device;
  device.signUpWithCharacter();
  device->signOut();
  device.reload();
  EXPECT_EQ(inEnglish(reasonOf(device->signIn("bob", "aa"))), "No account on this device has that username.");
  EXPECT_EQ(inEnglish(reasonOf(device->signIn("ann", "bb"))), "Wrong password for that username.");
  EXPECT_EQ(device->account(), nullptr);
  EXPECT_EQ(device->signIn("ANN", "aa"), std::nullopt);
  EXPECT_EQ(device.careers().all().size(), 1U);
}

TEST(Accounts, AResetKeepsTheCareersAndEndsTheOldPassword) {
  Device device;
  device.signUpWithCharacter();
  device->signOut();
  ASSERT_EQ(device->resetPassword("ann", hashed("cc")), std::nullopt);
  device.reload();
  EXPECT_EQ(device.careers().all().size(), 1U);
  EXPECT_NE(device->signIn("ann", "aa"), std::nullopt);
  EXPECT_EQ(device->signIn("ann", "cc"), std::nullopt);
}

TEST(Characters, AnAccountHoldsThreeWithDifferentNames) {
  Device device;
  device.signUpWithCharacter("Alex");
  EXPECT_EQ(inEnglish(reasonOf(device.careers().create({"", "male_1"}, 1))), "Enter a name.");
  EXPECT_EQ(inEnglish(reasonOf(device.careers().create({"ALEX", "male_1"}, 1))),
            "You already have a character with that name.");
  EXPECT_EQ(device.careers().create({"一二三四五六七八九十一二三四五六", "male_1"}, 1), std::nullopt);
  EXPECT_EQ(device.careers().create({"\"<b>\\", "male_1"}, 1), std::nullopt);
  EXPECT_EQ(inEnglish(reasonOf(device.careers().create({"Dee", "male_1"}, 1))),
            "An account holds up to 3 characters. Delete one to make room.");
  device.reload();
  EXPECT_EQ(device.careers().all()[1].file->career.identity.name, "一二三四五六七八九十一二三四五六");
  EXPECT_EQ(device.career()->identity.name, "\"<b>\\");
}

TEST(Characters, ErasingOneRemovesItsBucketsAndNoOthers) {
  Device device;
  device.signUpWithCharacter("Alex");
  device.careers().create({"Bo", "male_1"}, 2);
  device.careers().choose(0);
  device.deleteCharacter(0);
  device.shelf().erase(0);
  device.reload();
  EXPECT_EQ(device.buckets().size(), 9U);
  EXPECT_EQ(device.career(), nullptr);
  EXPECT_EQ(device.careers().all().at(0).file->career.identity.name, "Bo");
}

}  // namespace
}  // namespace srps::test
