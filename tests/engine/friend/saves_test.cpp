#include <gmock/gmock.h>

#include "friend/match/shared_match.h"
#include "friend/save/matches.h"
#include "friend/save/people.h"
#include "support/friends.h"
#include "support/untrusted.h"

namespace srps::test::friends {
namespace {

const Person ann{"a", "Ann"};
const Person bo{"b", "Bo"};

TEST(FriendPeople, AResultCountsOnceAndMovesBothRatings) {
  People people;
  people.add(1, bo, ann);
  people.add(1, bo, ann);
  people.add(2, {"b", "Bob"}, ann);
  const std::vector<Rating> table = people.table(book().elo);
  ASSERT_EQ(table.size(), 2);
  EXPECT_EQ(std::tuple(table[0].person.name, table[0].elo, table[1].elo), std::tuple("Bob", 1031, 969));
  EXPECT_THAT(table[1].records, testing::ElementsAre(testing::FieldsAre("Bob", 0, 2)));
}

TEST(FriendPeople, TwoDevicesMergeWithoutLosingOrRepeatingAResult) {
  People phone;
  phone.add(1, ann, bo);
  People laptop;
  laptop.add(2, bo, ann);
  laptop.merge(phone);
  phone.add(3, ann, bo);
  phone.merge(laptop);
  EXPECT_THAT(phone.table(book().elo)[0].records, testing::ElementsAre(testing::FieldsAre("Bo", 2, 1)));
}

TEST(FriendSaves, TheFixtureOfFormatOneOpensWholeAndPlaysOn) {
  Buckets stored;
  Archive::read("fixture", sourceFile("tests/fixtures/saves/friend-1.json"),
                [&](Archive& archive) { archive.field("buckets", stored, codec::bucketBytes); });
  const PlayerSaveKind<Matches> matches = matchesKind();
  const PlayerSaveKind<People> people = peopleKind();
  for (const SaveKind* kind : SaveKinds{&matches, &people})
    EXPECT_THAT(stored, testing::IsSupersetOf(kind->read(sourceOf(stored), "guest").buckets()));
  const Matches opened = matches.decode(sourceOf(stored), "guest");
  EXPECT_EQ(opened.links.at(0).standing(), Standing::TheirMove);
  EXPECT_EQ(people.decode(sourceOf(stored), "guest").results.size(), 1);
  const SharedMatch shared(book(), opened.shared.value());
  EXPECT_EQ(shared.ending().has_value(), opened.shared->rules != book().version);
}

TEST(FriendMatches, AnOldBackupNeverTakesAMatchBack) {
  Couple couple;
  Matches backup;
  backup.put(couple.host.record());
  couple.host.move();
  Matches here;
  here.put(couple.host.record());
  const Matches ahead = here;
  here.merge(backup);
  backup.merge(ahead);
  EXPECT_EQ(here, ahead);
  EXPECT_EQ(backup, ahead);
}

TEST(FriendMatches, OnlyAMatchThatHasEndedGivesWayToANewOne) {
  Matches matches;
  for (int seed = 0; seed < Matches::mostLinks; ++seed) matches.put(Player("Ann", {}, seed).record());
  EXPECT_NE(matches.checkRoomForLink(), Verdict());
  const Invitation ended = matches.links[3].invitation;
  matches.links[3].own.ending = Ending();
  EXPECT_EQ(matches.checkRoomForLink(), Verdict());
  matches.put(Player("Ann", {}, 99).record());
  EXPECT_EQ(matches.links.size(), Matches::mostLinks);
  EXPECT_EQ(matches.find(ended), nullptr);
}

}  // namespace
}  // namespace srps::test::friends
