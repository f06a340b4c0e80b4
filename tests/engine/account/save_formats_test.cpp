#include <gmock/gmock.h>

#include "classic/kit/build.h"
#include "core/text.h"
#include "support/device.h"
#include "support/untrusted.h"
#include "support/words.h"

namespace srps::test {
namespace {

std::string fixture(int format, std::string_view moment) {
  return sourceFile(concat("tests/fixtures/saves/", format, "-", moment, ".json"));
}

Buckets storageOf(const std::string& bytes) {
  Buckets buckets;
  Archive::read("fixture", bytes,
                [&](Archive& archive) { archive.field("buckets", buckets, codec::bucketBytes); });
  return buckets;
}

class Format : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Each, Format, testing::Range(2, CareerFile::format + 1));

TEST_P(Format, AMatchInPlayOpensUntouchedAndPlaysOn) {
  const Buckets stored = storageOf(fixture(GetParam(), "mid-match"));
  Device device(stored);
  ASSERT_NE(device.career(), nullptr) << inEnglish(device->faults().at(0).detail);
  EXPECT_EQ(device.store.values, stored);
  EXPECT_EQ(device.career()->identity.name, "Zoë");
  EXPECT_EQ(device.career()->progress.phase, CareerPhase::Match);
  device.playTo(CareerPhase::Standings);
  EXPECT_TRUE(*Device(device.store.values).career() == *device.career());
}

TEST_P(Format, AFinishedCareerOpensWholeAndImports) {
  const std::string bytes = fixture(GetParam(), "finished");
  const Device device(storageOf(bytes));
  ASSERT_NE(device.career(), nullptr) << inEnglish(device->faults().at(0).detail);
  const Career& career = *device.career();
  EXPECT_EQ(career.honours.seasons.size(), 10);
  EXPECT_EQ(sizeOf(career.stats.matches), career.stats.career.matches());
  for (const MatchRecord& match : career.stats.matches) EXPECT_EQ(scoreOf(match.events), match.score);
  EXPECT_TRUE(careerIn(fileOf(bytes).parcels.at(0).characters.at(0)) == career);
}

Career releasedCareer(std::string_view name) {
  return careerIn(fileOf(fixture(2, name)).parcels.at(0).characters.at(0));
}

TEST(Format2, ALateCareerKeepsBothTreesAndItsMatchAndPlaysOn) {
  Device device;
  device->createAccount("ann", hashed("aa"));
  device.import(fixture(2, "character"));
  device.careers().choose(0);
  const Career& career = *device.career();
  EXPECT_EQ(career.progress.season, 9);
  EXPECT_EQ(career.stats.matches.size(), 100);
  EXPECT_EQ(std::ranges::distance(career.progress.kit.skills.begin(), SkillSet::end()), 30);
  EXPECT_EQ(career.progress.phase, CareerPhase::Match);
  device.playTo(CareerPhase::MatchResult);
  EXPECT_EQ(Device(device.store.values).career()->stats.matches.size(), 101);
}

TEST(Format2, ACareerKeepsThePricesAndRivalsThatItBeganWithOnceItIsSavedAnew) {
  Device device;
  device->createAccount("ann", hashed("aa"));
  device.import(fixture(2, "character"));
  device.careers().choose(0);
  const SkillSet skills = device.career()->progress.kit.skills;
  device.playTo(CareerPhase::Standings);
  device.revisit();
  device->resetPassword("ann", hashed("aa"));
  const CareerFile& file = *device.careers().all().at(0).file;
  EXPECT_EQ(file.career.progress.kit.skills, skills);
  EXPECT_EQ(costOf(file.content(), skills), 2 * (5 + 2 * 10 + 4 * 15 + 8 * 20));
  EXPECT_GT(costOf(rulebooks().standard(), skills), costOf(file.content(), skills));
  EXPECT_THAT(file.content().champions, testing::IsEmpty());
  EXPECT_FALSE(file.content().nemesis.isOn);
}

TEST(Format2, ACustomCareerKeepsItsRules) {
  const SaveFile file = fileOf(fixture(2, "custom"));
  const CareerFile kit = careerKind().open(file.parcels.at(0).characters.at(0));
  EXPECT_EQ(kit.career.identity.difficulty, Difficulty::Easy);
  EXPECT_EQ(kit.career.stats.matches.size(), 19);
  EXPECT_EQ(kit.content().roster[0].persona.name, "Gerald the Rock");
}

TEST(Format2, AnAccountComesWithItsCareersAndAchievements) {
  const Parcel parcel = fileOf(fixture(2, "account")).parcels.at(0);
  EXPECT_EQ(parcel.account->achievements.size(), 21);
  EXPECT_TRUE(careerIn(parcel.characters.at(0)) == releasedCareer("character"));
  EXPECT_TRUE(careerIn(parcel.characters.at(1)) == releasedCareer("custom"));
}

void expectEverything(Device& device) {
  constexpr int day = 20'815;
  const auto expectTheSharedDaily = [&] {
    EXPECT_EQ(device.sideGames().get().streak.lengthOn(day), 3);
    EXPECT_EQ(device.sideGames().get().resume(rulebooks().standard(), {codeOfDay(day)}).moves().taken.size(),
              4);
  };
  EXPECT_EQ(device->settings().speed, Speed::Double);
  device->signOut();
  device.revisit();
  expectTheSharedDaily();
  device->resetPassword("Bob", hashed("bb"));
  expectTheSharedDaily();
  EXPECT_EQ(device.careers().all().at(0).file->career.identity.name, "Bo");
  device->resetPassword("Ann", hashed("aa"));
  expectTheSharedDaily();
  EXPECT_TRUE(device.careers().all().at(0).file->career == releasedCareer("character"));
  EXPECT_TRUE(device.careers().all().at(1).file->career == releasedCareer("custom"));
  device->createAccount("Cy", hashed("cc"));
  device.revisit();
  EXPECT_EQ(device.sideGames().get().streak.best, 0);
}

TEST(Format2, AWholeBrowserOpensWhereItIs) {
  Device device(storageOf(fixture(2, "everything")));
  EXPECT_TRUE(*device.career() == releasedCareer("character"));
  expectEverything(device);
}

TEST(Format2, AWholeBrowserImports) {
  Device device;
  device.import(fixture(2, "everything"));
  expectEverything(device);
}

/// Changes one number, word or stretch of bytes.
std::string mutated(std::string bytes, RandomStream& dice) {
  constexpr std::array<std::string_view, 10> values{"0",  "1",       "2",    "7",  "64",
                                                    "-1", "9999999", "null", "[]", "true"};
  const auto anywhere = [&] { return static_cast<std::size_t>(dice.below(sizeOf(bytes))); };
  const std::size_t at = anywhere();
  switch (dice.below(4)) {
    case 0: return bytes.erase(at, 1 + dice.below(40));
    case 1: return bytes.replace(at, 1, 1, static_cast<char>(dice.below(256)));
    default: break;
  }
  const std::size_t digit = std::min(bytes.find_first_of("0123456789", at), bytes.size());
  return bytes.replace(digit, bytes.find_first_not_of("0123456789", digit) - digit,
                       values[dice.below(sizeOf(values))]);
}

TEST(Mutations, OfARulePackAreRefusedOrPlayOn) {
  RandomStream dice(1);
  int accepted = 0;
  for (int trial = 0; trial < 100; ++trial)
    accepted += applyPackAndPlay(mutated(sourceFile("docs/example-pack.json"), dice)) ? 1 : 0;
  EXPECT_THAT(accepted, testing::AllOf(testing::Gt(5), testing::Lt(95)));
}

TEST(Mutations, OfASaveAreRefusedOrPlayOn) {
  const std::string sound = fixture(CareerFile::format, "mid-match");
  RandomStream dice(1);
  constexpr int trials = 150;
  int accepted = 0;
  for (int trial = 0; trial < trials; ++trial) {
    const std::string bytes = mutated(sound, dice);
    accepted += importAndPlay(bytes) ? 1 : 0;
    storeAndPlay(bytes);
  }
  EXPECT_THAT(accepted, testing::AllOf(testing::Gt(10), testing::Lt(trials - 10)));
}

}  // namespace
}  // namespace srps::test
