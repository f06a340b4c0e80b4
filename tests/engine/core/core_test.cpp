#include <map>

#include <gmock/gmock.h>

#include "core/random_stream.h"
#include "core/text.h"

namespace srps {
namespace {

TEST(RandomStream, MatchesThePublishedSplitMix64Sequence) {
  RandomStream stream(1234567);
  EXPECT_EQ(stream.next(), 6457827717110365317U);
  EXPECT_EQ(stream.next(), 3203168211198807973U);
  EXPECT_EQ(stream.next(), 9817491932198370423U);
}

TEST(RandomStream, PassesAtTheStatedChance) {
  RandomStream stream(1);
  int passed = 0;
  for (int roll = 0; roll < 100'000; ++roll) {
    passed += stream.passes(Chance::percent(30)) ? 1 : 0;
    ASSERT_TRUE(stream.passes(Chance::percent(100)));
    ASSERT_FALSE(stream.passes({}));
  }
  EXPECT_NEAR(passed, 30'000, 500);
}

TEST(RandomStream, ShufflesIntoEveryOrderEqually) {
  RandomStream stream(1);
  std::map<std::string, int> orders;
  for (int round = 0; round < 60'000; ++round) {
    std::string letters = "abc";
    stream.shuffle(letters);
    ++orders[letters];
  }
  EXPECT_EQ(orders.size(), 6U);
  for (const auto& [order, count] : orders) EXPECT_NEAR(count, 10'000, 400) << order;
}

TEST(Throws, EachBeatsOneAndLosesToOne) {
  EXPECT_EQ(outcomeOf(Throw::Rock, Throw::Scissors), Outcome::Win);
  EXPECT_EQ(outcomeOf(Throw::Scissors, Throw::Paper), Outcome::Win);
  EXPECT_EQ(outcomeOf(Throw::Paper, Throw::Rock), Outcome::Win);
  EXPECT_EQ(outcomeOf(Throw::Rock, Throw::Paper), Outcome::Loss);
  EXPECT_EQ(outcomeOf(Throw::Rock, Throw::Rock), Outcome::Tie);
}

TEST(Text, TellsValidUtf8FromInvalid) {
  EXPECT_TRUE(isValidUtf8("Zoë 李 👍"));
  for (const char* bytes :
       {"\x80", "\xC3", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82x", "\xFF"}) {
    EXPECT_FALSE(isValidUtf8(bytes));
  }
}

}  // namespace
}  // namespace srps
