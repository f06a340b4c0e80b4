#include <gmock/gmock.h>

#include "classic/career/view.h"
#include "support/careers.h"
#include "support/device.h"
#include "support/words.h"

namespace srps::test {
namespace {

void checkRecords(const Career& career) {
  int points = content().startingPoints;
  for (const TournamentResult& result : career.honours.tournaments) points += result.points;
  for (const SeasonResult& season : career.honours.seasons)
    points += season.consolationPoints + pointsForBye(content(), season.byes);
  points += pointsForBye(content(), career.progress.byes);
  ASSERT_EQ(career.progress.points, points);
  ASSERT_EQ(career.stats.career.matches(), sizeOf(career.stats.matches));
  ASSERT_LE(career.stats.season.matches(), 20);
  ASSERT_GE(career.stats.peakElo, career.progress.standing.elo);
  ASSERT_EQ(career.progress.rank, rankOf(career, playerId, &Standing::elo));
}

void checkBracket(const Bracket& bracket) {
  for (int round = 0; round < bracket.roundsPlayed(); ++round) {
    const int winsNeeded = bracket.playersLeft(round) == 2 ? 4 : 3;
    for (const Score& score : bracket.scores[round]) {
      ASSERT_EQ(std::ranges::max(score.values), winsNeeded);
      ASSERT_LT(std::ranges::min(score.values), winsNeeded);
    }
  }
}

/// Whatever is not listed as legal is refused, and changes nothing.
void checkRefusals(const Career& career, const std::vector<CareerAction>& legal) {
  Career copy = career;
  CareerEvents events;
  for (const CareerAction& action : std::vector<CareerAction>{
           Proceed{}, Pick{Throw::Paper}, Ready{}, ChangeThrow{}, LockIn{}, AddSkill{EffectId{200}},
           UseSkill{EffectId{200}}, UseItem{EffectId{50}}, ReplaceItem{9, 9}, TakeOffer{-1}}) {
    if (contains(legal, action)) continue;
    ASSERT_TRUE(apply(content(), copy, action, events));
  }
  ASSERT_TRUE(copy == career && events.empty());
}

class RandomCareer : public testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seed, RandomCareer, testing::Range(1, 4));

TEST_P(RandomCareer, KeepsItsInvariantsAndAReloadedTwinAgreesAfterEveryAction) {
  Device twin;
  twin->setSettings({.jessie = false});
  twin.signUpWithCharacter("Alex", GetParam());
  Career career = *twin.career();
  RandomStream dice(GetParam());
  for (auto legal = legalActions(content(), career); !legal.empty();
       legal = legalActions(content(), career)) {
    ASSERT_NO_FATAL_FAILURE(checkRefusals(career, legal));
    // Chance alone seldom gets past the Nationals, so some seeds have help for a season.
    const bool isHelped = career.progress.season == GetParam() * 3;
    const CareerAction action = isHelped ? riggedAction(career, Outcome::Win) : dice.pickFrom(legal);
    CareerEvents events;
    CareerEvents twinEvents;
    ASSERT_FALSE(apply(content(), career, action, events));
    ASSERT_FALSE(twin.careers().play(action, twinEvents));
    twin.reload();

    ASSERT_NE(twin.career(), nullptr) << inEnglish(twin->faults().front().detail);
    ASSERT_TRUE(*twin.career() == career && twinEvents == events);
    ASSERT_NO_FATAL_FAILURE(checkRecords(career));
    ASSERT_NO_FATAL_FAILURE(checkBracket(career.tournament.value_or(LiveTournament()).bracket));
  }
  EXPECT_EQ(career.progress.phase, CareerPhase::Finished);
  EXPECT_EQ(career.honours.seasons.size(), 10U);
}

}  // namespace
}  // namespace srps::test
