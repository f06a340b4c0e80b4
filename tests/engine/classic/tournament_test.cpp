#include <set>

#include <gmock/gmock.h>

#include "classic/career/standings.h"
#include "classic/career/world.h"
#include "support/careers.h"

namespace srps::test {
namespace {

using testing::ElementsAre;

/// Each competitor's id is their seed.
Bracket bracketOf(int size) {
  Bracket bracket;
  for (int seed = 1; seed <= size; ++seed) bracket.seeds.push_back(static_cast<CompetitorId>(seed));
  return bracket;
}

std::vector<int> linesOf(const Bracket& bracket, int round) {
  std::vector<int> seeds;
  for (int index = 0; index < bracket.playersLeft(round) / 2; ++index) {
    for (const auto id : bracket.pairing(round, index).competitors.values)
      seeds.push_back(id ? static_cast<int>(*id) : 0);
  }
  return seeds;
}

TEST(Bracket, PairsTheTopSeedWithTheBottom) {
  EXPECT_THAT(linesOf(bracketOf(4), 0), ElementsAre(1, 4, 2, 3));
  EXPECT_THAT(linesOf(bracketOf(8), 0), ElementsAre(1, 8, 4, 5, 2, 7, 3, 6));
}

TEST(Bracket, KeepsTheTopTwoApartUntilTheFinal) {
  Bracket bracket = bracketOf(64);
  while (!bracket.isFinished()) {
    const int round = bracket.roundsPlayed();
    const std::vector<int> lines = linesOf(bracket, round);
    std::vector<Score> scores;
    for (std::size_t line = 0; line < lines.size(); line += 2) {
      EXPECT_EQ(lines[line] + lines[line + 1], bracket.playersLeft(round) + 1);
      scores.push_back(lines[line] < lines[line + 1] ? Score{{3, 0}} : Score{{0, 3}});
    }
    bracket.scores.push_back(scores);
  }
  EXPECT_THAT(linesOf(bracket, 5), ElementsAre(1, 2));
}

TEST(Bracket, AnUpsetWinnerTakesTheFavouritesPath) {
  Bracket bracket = bracketOf(8);
  EXPECT_THAT(linesOf(bracket, 1), ElementsAre(0, 0, 0, 0));
  bracket.scores.push_back({{{3, 0}}, {{3, 1}}, {{2, 3}}, {{3, 2}}});
  EXPECT_THAT(linesOf(bracket, 1), ElementsAre(1, 4, 7, 3));
  EXPECT_EQ(bracket.pathIndex(CompetitorId{7}, 0), 2);
  EXPECT_EQ(bracket.pathIndex(CompetitorId{7}, 1), 1);
  EXPECT_EQ(bracket.pathIndex(CompetitorId{7}, 2), 0);
}

TEST(Bracket, OnlyTheFinalIsBestOfSeven) {
  EXPECT_EQ(formatOf(content().match, 2).winsNeeded, 4);
  for (const int playersLeft : {4, 8, 16, 32, 64})
    EXPECT_EQ(formatOf(content().match, playersLeft).winsNeeded, 3);
}

int levelOf(CompetitorId id) { return id == playerId ? 0 : content().roster[rosterIndex(id)].level; }

class Field : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Tier, Field, testing::Range(1, 6));

TEST_P(Field, IsFullEligibleSeededByEloAndHasALocal) {
  const int tier = GetParam();
  for (int seed = 0; seed < 100; ++seed) {
    Career career = RiggedCareer(seed).state;
    const std::vector<CompetitorId> field = drawBracket(content(), career, tier, std::array{playerId}).seeds;
    ASSERT_EQ(std::set(field.begin(), field.end()).size(), (std::array{4U, 8U, 16U, 32U, 64U}[tier - 1]));
    ASSERT_TRUE(contains(field, playerId));
    ASSERT_TRUE(std::ranges::all_of(field, [&](CompetitorId id) { return levelOf(id) <= tier; }));
    ASSERT_TRUE(std::ranges::any_of(field, [](CompetitorId id) { return levelOf(id) == 1; }));
    ASSERT_TRUE(std::ranges::is_sorted(field, std::greater(),
                                       [&](CompetitorId id) { return standingOf(career, id).elo; }));
  }
}

TEST_P(Field, AlwaysHasTheTopFiveOrTheChampionsAboveLocalLevelAndGivesEveryoneElseAChance) {
  const int tier = GetParam();
  Career career = RiggedCareer().state;
  std::map<CompetitorId, int> appearances;
  constexpr int draws = 200;
  for (int draw = 0; draw < draws; ++draw) {
    for (const CompetitorId id : drawBracket(content(), career, tier, std::array{playerId}).seeds)
      ++appearances[id];
  }
  int place = 0;
  for (const TableRow& row : tableOf(career, &Standing::elo)) {
    if (row.id == playerId || levelOf(row.id) > tier) continue;
    EXPECT_GT(appearances[row.id], 0);
    EXPECT_EQ(appearances[row.id] == draws, tier > 1 && ++place <= (tier == 5 ? 8 : 5));
  }
}

}  // namespace
}  // namespace srps::test
