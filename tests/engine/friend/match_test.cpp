#include <gmock/gmock.h>

#include "circuit/bout/bout.h"
#include "core/checksum.h"
#include "friend/match/draft.h"
#include "friend/match/shared_match.h"
#include "support/friends.h"

namespace srps::test::friends {
namespace {

constexpr Signs rockAndPaper{{Throw::Rock, Throw::Paper}};

Match drafting(int crew) {
  Match match(book(), {crew, 2});
  match.advance({}, 1);
  return match;
}

void playStep(Match& match, RandomStream& dice) {
  Per<Party, Choice> choices;
  for (const Party party : every<Party>()) {
    choices[party] =
        choiceIn(match.content(), textOf(match.content(), randomChoice(match, party, dice))).value();
    ASSERT_EQ(match.check(party, choices[party]), Verdict());
  }
  match.advance(choices, dice.next());
}

Match playedOut(MatchTerms terms, std::uint64_t seed) {
  Match match(book(), terms);
  RandomStream dice(seed);
  while (match.turn() != Turn::Over && !testing::Test::HasFatalFailure()) playStep(match, dice);
  return match;
}

TEST(FriendMatch, EveryMatchEndsWithinWhatALogCanHold) {
  for (int seed = 0; seed < 60; ++seed) {
    const Match match = playedOut({seed % 4, 2}, seed);
    EXPECT_LT(match.steps(), Log::mostEntries);
    if (const std::optional<Party> loser = match.ending()->loser) {
      EXPECT_GT(match.winsOf(rivalOf(*loser)), match.winsOf(*loser));
    }
  }
}

TEST(FriendMatch, BothSeatsSeeTheSameRoundFromOppositeSides) {
  for (int seed = 0; seed < 30; ++seed) {
    const Match match = playedOut({1 + seed % 3, 2}, seed);
    for (int round = 0; round < match.roundCount(); ++round) {
      const Events hosts = match.roundSeenBy(round, Party::Host).report.events;
      const Events guests = match.roundSeenBy(round, Party::Guest).report.events;
      ASSERT_EQ(hosts.size(), guests.size());
      for (std::size_t at = 0; at < hosts.size(); ++at)
        ASSERT_EQ(std::tuple(hosts[at].to, hosts[at].amount, hosts[at].after),
                  std::tuple(other(guests[at].to), guests[at].amount, guests[at].after));
    }
  }
}

TEST(FriendMatch, TheSeatsTakeTurnsToActFirst) {
  const Match match = playedOut({1, 1}, 3);
  EXPECT_NE(match.roundSeenBy(0, Party::Host).state.first, match.roundSeenBy(1, Party::Host).state.first);
}

TEST(FriendMatch, ABoutInWhichBothFallIsPlayedAgainUntilTheMatchIsDrawn) {
  Match match(book(), {});
  match.advance({}, 1);
  while (match.turn() != Turn::Over) {
    match.advance({{rockAndPaper, rockAndPaper}}, 1);
    match.advance({{Keep(), Keep()}}, 1);
  }
  EXPECT_THAT(match.winners(),
              testing::AllOf(testing::SizeIs(book().mostBouts), testing::Each(std::nullopt)));
  EXPECT_EQ(match.ending(), Ending());
}

TEST(FriendMatch, ADraftComesBetweenBoutsAndKeepsTheRingsSoFar) {
  Match match = drafting(2);
  RandomStream dice(1);
  while (match.winsOf(Party::Host) + match.winsOf(Party::Guest) == 0) playStep(match, dice);
  ASSERT_EQ(match.turn(), Turn::Drafting);
  EXPECT_THAT(freshDraft(match, Party::Guest).at(1).jewellery.places(), testing::SizeIs(8));
}

TEST(FriendMatch, EverySchoolAndOfferIsOfUseOutsideARun) {
  const Match match = drafting(1);
  for (int school = 0; school < sizeOf(book().schools); ++school) {
    Build build;
    takeSchool(match, build, school);
    EXPECT_THAT(build.jewellery.places(), testing::SizeIs(6));
  }
  for (const int kind : book().rings)
    EXPECT_TRUE(match.content().rings[kind].isOfUse(match.rules().features));
}

TEST(FriendMatch, ADraftHoldsOnlyWhatWasOfferedAndCanBeWorn) {
  const Match match = drafting(2);
  RandomStream dice(1);
  const Draft fair = std::get<Draft>(randomChoice(match, Party::Host, dice));
  const std::vector<std::function<void(Draft&)>> cheats{
      [](Draft& draft) { draft.pop_back(); },
      [](Draft& draft) { draft[0].school.reset(); },
      [](Draft& draft) { draft[0].picks.pop_back(); },
      [](Draft& draft) { draft[0].picks.push_back(draft[0].picks[0]); },
      [](Draft& draft) { std::swap(draft[0], draft[1]); },
      [](Draft& draft) { draft[0].jewellery.hands[Side::Left][0]->level = 5; },
      [](Draft& draft) { draft[0].jewellery.pouch.push_back({}); },
      [](Draft& draft) {
        std::swap(draft[0].jewellery.hands[Side::Left][0], draft[0].jewellery.hands[Side::Left][13]);
      }};
  EXPECT_EQ(match.check(Party::Host, fair), Verdict());
  for (const auto& cheat : cheats) {
    Draft draft = fair;
    cheat(draft);
    EXPECT_NE(match.check(Party::Host, draft), Verdict()) << &cheat - cheats.data();
  }
}

// Two games of one version must play alike. If this changes, raise "version" in data/friend/rules.json too.
TEST(FriendMatch, TheRulesAreThoseOfTheirVersion) {
  Checksum sum;
  for (int seed = 0; seed < 100; ++seed) sum.addText(playedOut({seed % 4, 2}, seed).fingerprint());
  EXPECT_EQ(concat(book().version, " ", toHex(sum.value())), "1 fd776b2125eabfdc");
}

TEST(SharedMatch, AChoiceChangesNothingThatCanBeSeenAndCannotBeChanged) {
  SharedMatch shared(book(), SharedMatch::begin(book(), {}, {{"Ann", "Bo"}}, 1));
  const std::string before = shared.match().fingerprint();
  EXPECT_EQ(shared.choose(Party::Host, rockAndPaper, 2), Verdict());
  EXPECT_EQ(shared.match().fingerprint(), before);
  EXPECT_NE(shared.choose(Party::Host, Signs{{Throw::Paper, Throw::Rock}}, 3), Verdict());
  EXPECT_EQ(shared.nextToChoose(), Party::Guest);
  shared.choose(Party::Guest, rockAndPaper, 4);
  EXPECT_EQ(shared.match().turn(), Turn::Keeping);
  EXPECT_EQ(shared.nextToChoose(), Party::Guest);
}

TEST(SharedMatch, AReloadedTwinAgreesAtEachChoice) {
  SharedMatch shared(book(), SharedMatch::begin(book(), {3, 1}, {{"Ann", "Bo"}}, 1));
  RandomStream dice(1);
  while (!shared.ending()) {
    const Party party = shared.nextToChoose();
    ASSERT_EQ(shared.choose(party, randomChoice(shared.match(), party, dice), dice.next()), Verdict());
    const SharedMatch twin(book(), shared.record());
    ASSERT_EQ(twin.match().fingerprint(), shared.match().fingerprint());
    ASSERT_EQ(twin.ending(), shared.ending());
  }
}

TEST(SharedMatch, OneFromOtherRulesIsVoid) {
  SharedRecord record = SharedMatch::begin(book(), {}, {{"Ann", "Bo"}}, 1);
  ++record.rules;
  EXPECT_EQ(SharedMatch(book(), record).ending(), Ending{Ground::OtherRules});
}

}  // namespace
}  // namespace srps::test::friends
