#include <gmock/gmock.h>

#include "support/friends.h"

namespace srps::test::friends {
namespace {

/// Letters on their way, which it delays, repeats, reorders and drops.
class Network {
 public:
  explicit Network(std::uint64_t seed) : dice_(seed) {}

  void jostle(Couple& couple) {
    const bool isHost = dice_.below(2) == 0;
    Player& player = isHost ? couple.host : couple.guest;
    std::vector<Letter>& inbox = inboxes_[isHost ? 0 : 1];
    player.now += dice_.below(3);
    switch (dice_.below(16)) {
      case 0: player.reload(); break;
      case 1: player->taunt("gloat"); break;
      case 2:
      case 3:
      case 4: player.move(); break;
      case 5:
      case 6:
      case 7:
      case 8:
        inboxes_[isHost ? 1 : 0].push_back(player.post());
        if (dice_.below(4) == 0) inbox.push_back(player.post());
        break;
      default: deliver(player, inbox);
    }
  }

 private:
  void deliver(Player& player, std::vector<Letter>& inbox) {
    if (inbox.empty()) return;
    const auto letter = inbox.begin() + dice_.below(sizeOf(inbox));
    if (dice_.below(4) > 0) player.receive(*letter);
    if (dice_.below(4) > 0) inbox.erase(letter);
  }

  RandomStream dice_;
  std::array<std::vector<Letter>, 2> inboxes_;
};

void playThrough(Network& network, Couple& couple, int game) {
  const auto isOver = [&](const Player& player) {
    return player.record().own.game == game && player.record().own.ending;
  };
  for (int turn = 0; turn < 50'000 && !(isOver(couple.host) && isOver(couple.guest)); ++turn)
    network.jostle(couple);
  ASSERT_TRUE(isOver(couple.host) && isOver(couple.guest));
  EXPECT_EQ(couple.host.record().own.ending->ground, Ground::Played);
  EXPECT_EQ(couple.host.record().own.ending, couple.guest.record().own.ending);
  EXPECT_EQ(couple.host->match().fingerprint(), couple.guest->match().fingerprint());
  EXPECT_EQ(couple.host.record().own.entries, couple.guest.record().peer->entries);
  EXPECT_EQ(couple.host.record().id(), couple.guest.record().id());
}

TEST(FriendLink, AMatchAndItsRematchSurviveDelaysRepeatsReorderingLossAndReloads) {
  for (int seed = 0; seed < 8; ++seed) {
    SCOPED_TRACE(seed);
    Couple couple({seed % 4, 1}, seed);
    couple.guest.now -= 300;
    Network network(seed);
    playThrough(network, couple, 0);
    couple.host->askForRematch(couple.host.now);
    couple.guest->askForRematch(couple.guest.now);
    playThrough(network, couple, 1);
  }
}

TEST(FriendLink, AChoiceStaysSealedUntilTheOtherIsInAndCannotBeChanged) {
  Couple couple(MatchTerms{});
  const Signs signs{{Throw::Scissors, Throw::Paper}};
  couple.host->choose(signs, couple.host.now);
  EXPECT_EQ(couple.host.record().standing(), Standing::Unsent);
  couple.talk();
  couple.host.reload();
  EXPECT_EQ(couple.host.record().standing(), Standing::TheirMove);
  EXPECT_THAT(couple.host.post().text, testing::Not(testing::HasSubstr("scissors")));
  EXPECT_FALSE(couple.host.move());
  couple.guest.move();
  couple.talk();
  EXPECT_EQ(couple.guest->match().boutSeenBy(Party::Guest).corner(Seat::Foe).signs, signs);
}

TEST(FriendLink, EitherSidesNonceChangesTheOffers) {
  const auto offersOf = [](std::uint64_t guests) {
    Player host("Ann", {1, 2}, 1);
    host.receive(Player("Bo", host, guests).post());
    return std::vector(host->match().offer(0, 0).begin(), host->match().offer(0, 0).end());
  };
  EXPECT_NE(offersOf(2), offersOf(3));
}

TEST(FriendLink, StampsRiseAcrossReloadsAndAClockSetBackAndAreNeverAhead) {
  Couple couple;
  double last = couple.host.post().stamp;
  EXPECT_LT(last, couple.host.now - 300);
  for (const double shift : {0, 0, -3600}) {
    couple.host.now += shift;
    couple.host.reload();
    EXPECT_GT(couple.host.post().stamp, last);
    last = couple.host.post().stamp;
  }
}

TEST(FriendLink, AThirdIsToldThatTheMatchIsFullWhetherItAskedInTimeOrNot) {
  Player host("Ann", {}, 1);
  Player first("Bo", host, 2);
  Player second("Cy", host, 3);
  host.receive(first.post());
  host.receive(second.post());
  second.receive(host.post());
  EXPECT_EQ(second.record().own.ending, Ending{Ground::Full});
  host.receive(second.post());
  EXPECT_EQ(host.record().peer->who.name, "Bo");
  EXPECT_EQ(host.record().own.ending, std::nullopt);
  EXPECT_EQ(readInvitation(book(), ToyCrypto(4), host.record().invitation, host.post()).fault, Ground::Full);
}

TEST(FriendLink, NobodyIsSeatedOnAnothersVoucher) {
  Player host("Ann", {}, 1);
  Player guest("Bo", host, 2);
  host.receive({std::string(keyDigits, 'a'), guest.post().text});
  EXPECT_EQ(host.record().peer, std::nullopt);
}

TEST(FriendLink, AnOldCopyOfTheSaveCatchesUpAndLeavesASealThatIsNotItsOwn) {
  Couple couple;
  Player copy = couple.host;
  couple.playSteps(4);
  couple.host.move();
  copy.receive(couple.host.post());
  copy.receive(couple.guest.post());
  EXPECT_EQ(copy.record().standing(), Standing::Elsewhere);
  couple.guest.move();
  couple.talk();
  copy.receive(couple.host.post());
  copy.receive(couple.guest.post());
  couple.host = copy;
  couple.playOut();
  EXPECT_EQ(couple.guest.record().own.ending->ground, Ground::Played);
}

TEST(FriendLink, TwoCopiesThatAreOpenAtOnceFallQuiet) {
  Couple couple;
  Player copy = couple.host;
  copy.reload();
  couple.host.receive(copy.post());
  EXPECT_FALSE(couple.host->takeLetter(couple.host.now));
}

TEST(FriendLink, UntilBothHaveMovedNobodyIsHurriedAndEitherMayCallItOff) {
  Couple couple;
  couple.host.move();
  couple.talk();
  EXPECT_EQ(couple.host->deadline(), std::nullopt);
  couple.host->resign();
  couple.talk();
  EXPECT_EQ(couple.guest.record().own.ending, Ending{Ground::CalledOff});

  Player alone("Ann", {}, 1);
  alone->resign();
  EXPECT_EQ(readInvitation(book(), ToyCrypto(2), alone.record().invitation, alone.post()).fault,
            Ground::CalledOff);
}

TEST(FriendLink, TheLongestLogThatCanBeReadIsLongerThanAnyMatchWrites) {
  Couple couple({3, 2});
  couple.playOut();
  Log log = couple.host.record().own;
  const int longestBout = 2 * 14;
  log.entries.resize(4 + book().mostBouts * longestBout, log.entries.at(2));
  log.entries.at(2) = log.entries.at(3) = log.entries.at(1);
  log.who.name = std::string(1024, 'a');
  EXPECT_EQ(readLog(textOf(log), book().version).log, log);
}

TEST(FriendInvitation, ALinkIsFoundInAMessageAndACodeIsReadAsPeopleTypeIt) {
  const Invitation invitation = Player("Ann", {}, 1).record().invitation;
  EXPECT_EQ(invitationIn("Play me! https://game.test/" + invitation.fragment() + "."), invitation);
  EXPECT_EQ(invitationIn(invitation.fragment().substr(0, 90)), std::nullopt);
  const std::string code = codeFrom(invitation.secret);
  EXPECT_EQ(codeIn(inGroups(code)), code);
  EXPECT_EQ(codeIn(" abcd–efgh oIl9\n"), "ABCDEFGH0119");
  EXPECT_EQ(codeIn("ABCD-EFGH-011"), std::nullopt);
}

}  // namespace
}  // namespace srps::test::friends
