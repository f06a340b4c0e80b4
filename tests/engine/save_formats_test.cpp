#include <gmock/gmock.h>

#include "core/text.h"
#include "save/bucket.h"
#include "support/device.h"
#include "support/untrusted.h"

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
INSTANTIATE_TEST_SUITE_P(Each, Format, testing::Range(1, schemaVersion + 1));

TEST_P(Format, AMatchInPlayOpensUntouchedAndPlaysOn) {
  const Buckets stored = storageOf(fixture(GetParam(), "mid-match"));
  Device device(stored);
  ASSERT_NE(device->career(), nullptr) << device->faults().at(0).detail;
  EXPECT_EQ(device.store.values, stored);
  EXPECT_EQ(device->career()->identity.name, "Zoë");
  EXPECT_EQ(device->career()->progress.phase, CareerPhase::Match);
  device.playTo(CareerPhase::Standings);
  EXPECT_TRUE(*Device(device.store.values)->career() == *device->career());
}

TEST_P(Format, AFinishedCareerOpensWholeAndImports) {
  const std::string bytes = fixture(GetParam(), "finished");
  const Device device(storageOf(bytes));
  ASSERT_NE(device->career(), nullptr) << device->faults().at(0).detail;
  const Career& career = *device->career();
  EXPECT_EQ(career.honours.seasons.size(), 10);
  EXPECT_EQ(sizeOf(career.stats.matches), career.stats.career.matches());
  for (const MatchRecord& match : career.stats.matches) EXPECT_EQ(scoreOf(match.events), match.score);
  EXPECT_TRUE(readSaveFile(rulebooks(), "fixture", bytes).parcels.at(0).careers.at(0).career == career);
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
  const std::string sound = fixture(schemaVersion, "mid-match");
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
