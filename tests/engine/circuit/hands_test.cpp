#include <gmock/gmock.h>

#include "circuit/hands/radar.h"
#include "core/text.h"
#include "support/circuit.h"

namespace srps::circuit::test::hands_test {
namespace {

using enum Side;

constexpr std::string_view fullHand =
    "fire water earth wind lightning ice light shadow plant metal sword chain pierce power signet bracer";

std::string linksOf(Throw sign) {
  std::string text;
  for (const Link& link : planFor(fullHand, sign).links)
    text += concat(text.empty() ? "" : " ", link.lower, "-", link.upper);
  return text;
}

// The knuckles of a full hand, with the thumb's 14 and 15 apart:
//     12 13
//   8  9 10 11
//   4  5  6  7
//   0  1  2  3
TEST(CircuitNeighbours, OnAFullHand) {
  EXPECT_EQ(linksOf(Throw::Rock), "0-1 1-2 2-3 4-5 5-6 6-7");
  EXPECT_EQ(linksOf(Throw::Scissors), "0-4 1-5 4-8 5-9 9-12 14-15");
  EXPECT_EQ(linksOf(Throw::Paper),
            "1-4 0-5 2-5 1-6 3-6 2-7 5-8 4-9 6-9 5-10 7-10 6-11 8-12 10-12 9-13 11-13");
}

std::string firingsOf(std::string_view rings, Throw sign) {
  std::string text;
  for (const Firing& firing : planFor(rings, sign).firings) {
    if (firing.knuckle != noKnuckle && firing.partner == noKnuckle)
      text += concat(text.empty() ? "" : " ", firing.ability->id,
                     firing.level > 1 ? concat(":", firing.level) : "");
  }
  return text;
}

TEST(CircuitStances, FireTheirOwnKnuckles) {
  EXPECT_EQ(firingsOf(fullHand, Throw::Rock), "fire water earth wind lightning ice light shadow");
  EXPECT_EQ(firingsOf(fullHand, Throw::Scissors), "fire water lightning ice plant metal pierce");
  EXPECT_EQ(firingsOf(fullHand, Throw::Paper),
            "fire water earth wind lightning ice light shadow plant metal sword chain pierce");
}

TEST(CircuitStacking, CopiesOnAFingerFireOnceAtTheSumOfTheirLevels) {
  const std::string_view rings = "ice:2 ice - - fire - - - ice";
  EXPECT_EQ(firingsOf(rings, Throw::Scissors), "ice:3 ice fire");
  EXPECT_EQ(firingsOf(rings, Throw::Rock), "ice:2 ice fire") << "the third row does not fire";
}

TEST(CircuitStacking, PastTheTopLevelACopyIsOnlyANeighbour) {
  const std::string_view rings = "ice:5 - - - ice:4 sword";
  EXPECT_EQ(firingsOf(rings, Throw::Rock), "ice:5 sword");
  EXPECT_EQ(planFor(rings, Throw::Rock).links.size(), 1);
}

/// The left hand after the move, or "refused".
std::string moved(std::string_view rings, Place from, Place to, std::string_view spare = "luck") {
  const Jewellery before{{{handOf(rings), {}}}, {*handOf(spare)[0]}};
  Jewellery after = before;
  if (!moveRing(content(), after, from, to)) return textOf(after.hands[Left]);
  return after == before ? "refused" : "refused, but changed";
}

constexpr Place pouch{std::nullopt, 0};

TEST(CircuitFillRule, ARingDropsToTheLowestEmptyKnuckleOfItsFinger) {
  EXPECT_EQ(moved("fire", pouch, {Left, 13}), "fire - luck");
}

TEST(CircuitFillRule, NoRowStartsUntilTheOneBelowIsFull) {
  EXPECT_EQ(moved("fire ice wind", pouch, {Left, 4}), "refused");
  EXPECT_EQ(moved("fire ice wind light", pouch, {Left, 8}), "fire ice wind light luck");
  EXPECT_EQ(moved("fire ice wind light", {Left, 3}, {Left, 4}), "refused");
}

TEST(CircuitFillRule, TakingARingOffLeavesNoGap) {
  EXPECT_EQ(moved("fire ice wind light sword", {Left, 0}, {std::nullopt, 1}), "sword ice wind light");
  EXPECT_EQ(moved("fire ice wind light sword", {Left, 2}, {Right, 0}), "fire ice sword light");
}

TEST(CircuitFillRule, ARingSwapsWithOneThatIsThere) {
  EXPECT_EQ(moved("fire ice", {Left, 0}, {Left, 1}), "ice fire");
  EXPECT_EQ(moved("fire ice", pouch, {Left, 1}), "fire luck");
}

TEST(CircuitFillRule, ThumbsTakeOnlyThumbRingsInAnyOrder) {
  EXPECT_EQ(moved("", pouch, {Left, 14}), "refused");
  EXPECT_EQ(moved("", pouch, {Left, 0}, "signet"), "refused");
  EXPECT_EQ(moved("fire", {Left, 0}, pouch, "signet"), "refused");
  EXPECT_EQ(moved("", pouch, {Left, 15}, "signet"), "- - - - - - - - - - - - - - - signet");
}

TEST(CircuitRadar, WeighsARingByItsLevelAndTheStancesThatFireIt) {
  const auto offenceOf = [](std::string_view rings) {
    return radarOf(content(), {{handOf(rings), {}}})[Axis::Offence];
  };
  EXPECT_EQ(offenceOf("sword"), 10);
  EXPECT_EQ(offenceOf("- - sword"), 5);
  EXPECT_EQ(offenceOf("sword:3"), 20);
  EXPECT_EQ(hundredthsOfLevel(content(), 40), 260);
  EXPECT_EQ(hundredthsOfLevel(content(), 9999), 500);
}

}  // namespace
}  // namespace srps::circuit::test::hands_test
