#include <cmath>

#include <gmock/gmock.h>

#include "classic/career/milestones.h"
#include "classic/career/view.h"
#include "classic/career/world.h"
#include "core/elo.h"
#include "support/careers.h"

namespace srps::test::career_test {
namespace {

using enum CareerPhase;
using testing::ElementsAre;

class AtTier : public testing::TestWithParam<int> {
 protected:
  static int forTier(std::array<int, 5> values) { return values[GetParam() - 1]; }

  /// The points gained from the match with `playersLeft` to the end of the tournament.
  int pointsFrom(int playersLeft, Outcome outcome) {
    career.winUntil(GetParam(), playersLeft);
    const int before = career.state.progress.points;
    career.playTo(TournamentSummary, outcome);
    return career.state.progress.points - before;
  }

  void proceed() { ASSERT_FALSE(apply(content(), career.state, Proceed{}, career.events)); }

  RiggedCareer career;
  CareerView view{content(), career.state};
};
INSTANTIATE_TEST_SUITE_P(Tier, AtTier, testing::Range(1, 6));

TEST_P(AtTier, TheChampionGetsPointsATrophyAndAnEloBonus) {
  EXPECT_EQ(pointsFrom(2, Outcome::Win), forTier({10, 15, 20, 25, 30}));
  EXPECT_EQ(view.timesPlaced(GetParam(), 1), 1);
  EXPECT_EQ(view.elo(playerId),
            career.state.stats.matches.back().elo.after + content().tournament(GetParam()).champion.elo);
}

TEST_P(AtTier, TheRunnerUpGetsPointsAndATrophyAndMovesUpWithTheChampion) {
  EXPECT_EQ(pointsFrom(2, Outcome::Loss), forTier({5, 7, 10, 12, 15}));
  EXPECT_EQ(view.timesPlaced(GetParam(), 2), 1);
  const CompetitorId champion = finalistsOf(view.bracket())[0];
  proceed();
  if (GetParam() == 5) {
    EXPECT_EQ(view.progress().phase, SeasonSummary);
    EXPECT_EQ(view.honours().seasons.back().consolationPoints, 0);
  } else {
    career.playTo(CareerPhase::Bracket);
    EXPECT_EQ(view.tier(), GetParam() + 1);
    EXPECT_TRUE(contains(view.bracket().seeds, champion));
  }
}

TEST_P(AtTier, LosingBeforeTheFinalEndsTheSeasonWithAConsolation) {
  EXPECT_EQ(pointsFrom(4, Outcome::Loss), 0);
  const int before = view.progress().points;
  proceed();
  EXPECT_EQ(view.progress().phase, SeasonSummary);
  EXPECT_EQ(view.progress().points - before, forTier({25, 20, 15, 10, 5}));
  EXPECT_EQ(view.honours().seasons.back().champions.size(), 5U);
}

TEST(Career, APerfectRunEarns1015PointsAndInduction) {
  RiggedCareer career;
  career.playTo(SeasonSummary);
  EXPECT_EQ(career.state.progress.points, 115);
  career.playTo(Finished);
  EXPECT_EQ(career.state.progress.points, 1015);
  EXPECT_EQ(career.state.stats.career.matchesWon, 200);
  EXPECT_TRUE(career.state.honours.inducted);
  EXPECT_EQ(career.events.back(), CareerEvent(CareerEnded{true}));
  EXPECT_TRUE(legalActions(content(), career.state).empty());
}

TEST(Career, LosingEverythingEarns240PointsAsTheLastSeasonHasNoConsolation) {
  RiggedCareer career;
  career.playTo(Finished, Outcome::Loss);
  EXPECT_EQ(career.state.progress.points, 240);
  EXPECT_EQ(career.state.honours.seasons.size(), 10U);
  EXPECT_FALSE(career.state.honours.inducted);
}

TEST(Career, TheHallOfFameTakesThirdPlaceButNotFourth) {
  for (const int rivalsAhead : {2, 3}) {
    RiggedCareer career;
    while (career.state.progress.season < 10) career.playTo(PreSeason, Outcome::Loss);
    career.state.progress.standing.hallScore = 1'000'000;
    for (int rival = 0; rival < rivalsAhead; ++rival)
      career.state.world.rivals[rival].standing.hallScore = 2'000'000;
    career.playTo(Finished, Outcome::Loss);
    EXPECT_EQ(career.state.honours.inducted, rivalsAhead == 2);
  }
}

TEST(Career, HallScoreWeightsEachSeasonEndEloByItsNumber) {
  RiggedCareer career;
  career.playTo(SeasonSummary);
  const Career first = career.state;
  career.playTo(SeasonSummary, Outcome::Loss);
  for (const TableRow& row : tableOf(career.state, &Standing::hallScore)) {
    EXPECT_EQ(row.value, standingOf(first, row.id).elo + 2 * standingOf(career.state, row.id).elo);
  }
}

TEST(Career, EveryRivalsRatingMovesOverACareer) {
  RiggedCareer career(2);
  std::vector<bool> moved(99);
  while (career.state.progress.season < 10) {
    career.playTo(PreSeason, Outcome::Loss);
    for (int rival = 0; rival < 99; ++rival) {
      if (career.state.world.rivals[rival].standing.elo != content().roster[rival].startingElo)
        moved[rival] = true;
    }
  }
  EXPECT_THAT(moved, testing::Each(true));
}

TEST(Career, AMatchMovesBothRatingsAndTheRestOfItsRoundIsPlayed) {
  RiggedCareer career;
  career.playTo(CareerPhase::Bracket);
  const CareerView view(content(), career.state);
  const CompetitorId rival = view.opponent();
  standingOf(career.state, rival).elo = 1000;
  career.playMatch(Outcome::Win);
  EXPECT_EQ(view.elo(playerId), 1000 + content().elo.playerK / 2);
  EXPECT_EQ(view.elo(rival), 1000 - content().elo.npcK / 2);
  EXPECT_EQ(view.bracket().roundsPlayed(), 1);
}

TEST(Career, SeasonStatisticsResetAndCareerOnesDoNot) {
  RiggedCareer career;
  career.playTo(TreeChoice, Outcome::Loss);
  EXPECT_EQ(career.state.stats.season, Tally());
  career.playMatch(Outcome::Win);
  EXPECT_EQ(totalOf(career.state.stats.season.throws.thrown), 3);
  EXPECT_EQ(totalOf(career.state.stats.career.throws.thrown), 6);
  EXPECT_EQ(totalOf(career.state.stats.career.throws.won), 3);
}

TEST(Career, RivalsRememberThePlayersThrowsOfThisTournamentOnly) {
  RiggedCareer career;
  const auto throwsRemembered = [&](int tier, int playersLeft) {
    career.winUntil(tier, playersLeft);
    career.playTo(CareerPhase::Match);
    return totalOf(career.state.tournament->match->state.seats[rivalSeat].memory.seenEarlier);
  };
  EXPECT_EQ(throwsRemembered(1, 2), 3);
  EXPECT_EQ(throwsRemembered(2, 8), 0);
}

TEST(Elo, FollowsTheStandardFormula) {
  for (int gap = -1500; gap <= 1500; ++gap) {
    EXPECT_NEAR(expectedScore(2000 + gap, 2000).basisPoints, 10'000 / (1 + std::pow(10, -gap / 400.0)), 0.51);
  }
  EXPECT_EQ(eloChange(1000, 1400, true, 32), 29);
  EXPECT_EQ(eloChange(1400, 1000, false, 32), -29);
  EXPECT_EQ(eloChange(1000, 1400, false, 96), -9);
}

TEST(Rank, EqualRatingsShareARank) {
  Career career = RiggedCareer().state;
  career.progress.standing.elo = content().roster.back().startingElo;
  EXPECT_EQ(rankOf(career, playerId, &Standing::elo), 1);
  const std::vector<TableRow> table = tableOf(career, &Standing::elo);
  EXPECT_THAT((std::array{table[0].rank, table[1].rank, table[2].rank}), ElementsAre(1, 1, 3));
}

TEST(Milestones, EachFiresOnceExceptAPersonalBest) {
  Honours honours;
  const auto endSeason = [&](int rank, bool worldTitle = false) {
    if (worldTitle) honours.tournaments.push_back({.tier = 5, .place = 1});
    SeasonResult season;
    season.rank = rank;
    season.milestones = milestonesReached(content(), honours, rank);
    honours.seasons.push_back(season);
    std::string ids;
    for (const int index : season.milestones) ids += content().milestones[index].id + " ";
    return ids;
  };
  EXPECT_EQ(endSeason(51), "ranked ");
  EXPECT_EQ(endSeason(50), "top_50 personal_best ");
  EXPECT_EQ(endSeason(50), "");
  EXPECT_EQ(endSeason(10, true), "top_20 top_10 personal_best first_title ");
  EXPECT_EQ(endSeason(3, true), "top_3 personal_best ");
  EXPECT_EQ(endSeason(1, true), "number_1 personal_best third_title ");
  EXPECT_EQ(endSeason(1, true), "");
}

}  // namespace
}  // namespace srps::test::career_test
