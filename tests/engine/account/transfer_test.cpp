#include <gmock/gmock.h>

#include "core/text.h"
#include "support/device.h"
#include "support/words.h"

namespace srps::test {
namespace {

using testing::HasSubstr;

std::string withAll(std::string text, std::string_view old, std::string_view replacement) {
  replaceAll(text, old, replacement);
  return text;
}

class Transfer : public testing::Test {
 protected:
  void SetUp() override {
    home.signUpWithCharacter("Zoë 李");
    home.playTo(CareerPhase::MatchResult);
    home.playTo(CareerPhase::Match);
    character = exportCharacter(*home, home.file()->id());
  }

  static Parcel parcelIn(const std::string& bytes) { return fileOf(bytes).parcels.at(0); }

  static std::string refusalOf(const std::string& bytes) {
    try {
      parcelIn(bytes);
      return "accepted";
    } catch (const DataError& error) {
      return inEnglish(error.message());
    }
  }

  Device home;
  Device away;
  std::string character;
};

TEST_F(Transfer, ACharacterCarriesItsOwnersNameButNoPassword) {
  EXPECT_THAT(character, testing::Not(HasSubstr("PBKDF2")));
  EXPECT_EQ(fileOf(character).owner, "ann");
}

TEST_F(Transfer, AnAccountArrivesWithItsPasswordAndEveryCareer) {
  home.careers().create({"Bo", "male_1", {}, Difficulty::Hard}, 2);
  away.import(exportAccount(*home));
  EXPECT_EQ(away->account(), nullptr);
  EXPECT_EQ(away->signIn("ann", "aa"), std::nullopt);
  EXPECT_EQ(exportAccount(*away), exportAccount(*home));
}

TEST_F(Transfer, AnAccountsExportHoldsItsDamagedCareerAndThatOnesCopy) {
  home.store.values[home.keyOf("world")] = "precious bytes";
  home.reload();
  const std::string bytes = exportAccount(*home);
  EXPECT_THAT(bytes, HasSubstr("precious bytes"));
  const SaveFile file = fileOf(bytes);
  EXPECT_THAT(allInEnglish(file.leftOut), testing::ElementsAre(HasSubstr("_world")));
  EXPECT_EQ(careerIn(file.parcels.at(0).characters.at(0)).stats.matches.size(), 1);
}

TEST_F(Transfer, ABrowserWithMoreThanAThousandKeysComesBackWhole) {
  for (int number = 0; number < 47; ++number) {
    home->createAccount(concat("user", number), hashed("aa"));
    for (const int slot : {0, 1, 2})
      home.careers().create({concat("N", slot), "male_1"}, 9 + number * 3 + slot);
  }
  ASSERT_GT(home.store.values.size(), 1024);
  home->signOut();
  away.import(exportEverything(*home));
  for (const char* key : {"srps_session", "srps_meta"}) {
    for (Device* device : {&home, &away}) device->store.values.erase(key);
  }
  EXPECT_TRUE(away.buckets() == home.buckets());
}

TEST_F(Transfer, AnExportOfFiveMillionCharactersOutsideAsciiIsRead) {
  std::string& bulk = home.store.values["srps_aside_1_meta"];
  for (int count = 0; count < 5'000'000; ++count) bulk += "語";
  away.import(exportEverything(*home));
  EXPECT_EQ(away->signIn("ann", "aa"), std::nullopt);
}

TEST_F(Transfer, ARawExportGivesTheLastGoodCopyOfADamagedCareer) {
  home.store.values[home.keyOf("world")] = "{";
  home.reload();
  const SaveFile file = fileOf(exportEverything(*home));
  EXPECT_THAT(allInEnglish(file.leftOut), testing::ElementsAre(HasSubstr("_world")));
  EXPECT_EQ(careerIn(file.parcels.at(0).characters.at(0)).stats.matches.size(), 1);
}

TEST_F(Transfer, WhatEditorsAndMailProgramsDoChangesNothing) {
  const std::string kindLast =
      withAll(withAll(character, R"("srps": "character",)", ""), "\n}\n", R"(,"srps":"character"})");
  for (const std::string& bytes :
       {"\xEF\xBB\xBF" + character, withAll(character, "\n", "\r\n"), withAll(character, "\n  ", "\n\t\t"),
        withAll(character, "\\u00eb", "ë"), kindLast}) {
    EXPECT_NE(bytes, character);
    EXPECT_TRUE(careerIn(parcelIn(bytes).characters.at(0)) == *home.career());
  }
}

TEST_F(Transfer, AnythingElseIsRefusedWithItsCause) {
  const std::string version = character.substr(character.find("\"schemaVersion\""), 18);
  for (const auto& [bytes, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "save.json: is empty"},
           {"Dear Ann,", "is not valid JSON at line 1"},
           {R"({"name":"x"})", "is not a save from this game"},
           {character.substr(0, 900), "it has been cut short"},
           {character + std::string(Archive::maxBytes, ' '), "is larger than 32 MB"},
           {std::string(33, '[') + std::string(33, ']'), "more than 32 levels deep"},
           {withAll(character, version, "\"schemaVersion\": 99"), "newer version"},
           {withAll(character, "\"season\": 1,", "\"season\": 4294967297,"), "is not between 1 and 10"},
           {withAll(character, "\"season\": 1,", "\"season\": 1.9,"), "should be a whole number"},
           {withAll(character, "_world\"", "_wrld\""), "_world: is missing"}}) {
    EXPECT_THAT(refusalOf(bytes), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace srps::test
