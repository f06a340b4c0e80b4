#include "text/message.h"

#include <gmock/gmock.h>

#include "support/careers.h"
#include "support/logs.h"
#include "support/words.h"
#include "text/numbers.h"

namespace srps::test {
namespace {

TEST(Message, ANumberChoosesItsPluralForm) {
  const Message matches = msg("{count, plural, one {# match} other {# matches}}");
  EXPECT_EQ(inEnglish(matches.with({{"count", 1}})), "1 match");
  EXPECT_EQ(inEnglish(matches.with({{"count", 0}})), "0 matches");
}

TEST(Message, TextInASlotStaysAsItIs) {
  EXPECT_EQ(inEnglish(msg("{name} beats {rival}.", {{"name", "'{rival}' #"}, {"rival", ""}})),
            "'{rival}' # beats .");
}

TEST(Message, TwoAreEqualIfTheirPatternsAndSlotsAre) {
  const auto standing = [](int place) { return msg("You stand {place}.", {{"place", ordinal(place)}}); };
  EXPECT_TRUE(standing(1) == standing(1));
  EXPECT_FALSE(standing(1) == standing(2));
  EXPECT_FALSE(standing(1) == Message());
  EXPECT_FALSE(Message(msg("Won")) == msgIn("round", "Won"));
}

TEST(Message, ASlotThatNothingFillsIsAMistake) {
  EXPECT_THROW(inEnglish(msg("Round {round}", {{"rond", 1}})), std::invalid_argument);
}

TEST(Message, APluralFormIsNoSlot) {
  EXPECT_THAT(slotsIn("{n, plural, one {win} other {{n} wins for {name}}}!"),
              testing::ElementsAre("n", "n", "name"));
}

TEST(Message, ListsAndPlacesReadAsEnglishDoes) {
  const std::vector<Message> places{ordinal(1), ordinal(12), ordinal(22)};
  EXPECT_EQ(inEnglish(listed(places)), "1st, 12th and 22nd");
  EXPECT_EQ(inEnglish(listed(std::span(places).first(1))), "1st");
}

TEST(Message, AnEffectsNumbersAreSlotsOfItsText) {
  EXPECT_EQ(inEnglish(content()[effectNamed("MIND.1")].text),
            "Carry 5 items, and start each season with 4 Basic and 1 Advanced items.");
}

}  // namespace
}  // namespace srps::test
