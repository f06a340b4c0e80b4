#include <gmock/gmock.h>

#include "support/friends.h"
#include "support/untrusted.h"
#include "support/words.h"

namespace srps::test::friends {
namespace {

constexpr int minutes = 60;

/// The guest is the one who misbehaves. Both have drafted, and it is time to Show.
class FairPlay : public testing::Test {
 protected:
  FairPlay() { couple.playSteps(1); }

  std::optional<Ending> ending() const { return couple.host.record().own.ending; }
  static Ending guestForfeits(Ground ground) { return {ground, Party::Guest}; }

  /// The guest seals first, and then the host opens its own. Only the guest knows how the step ends.
  void letTheGuestSee() {
    guest.move();
    couple.talk();
    host.move();
    host.post();
  }

  void wait(int seconds) {
    host.now += seconds;
    guest.now += seconds;
    host->noteHeardAsOf(host.now);
  }

  Couple couple;
  Player& host = couple.host;
  Player& guest = couple.guest;
};

TEST_F(FairPlay, AFalseRevealForfeits) {
  letTheGuestSee();
  guest.receive(host.post());
  host.receive(guest.forge([](Log& log) { log.entries.back().choice += " "; }));
  EXPECT_EQ(ending(), guestForfeits(Ground::FalseReveal));
}

TEST_F(FairPlay, AnotherNonceOrStateIsAFalseRevealToo) {
  letTheGuestSee();
  guest.receive(host.post());
  for (const auto part : {&Entry::nonce, &Entry::state}) {
    Player twin = host;
    twin.receive(guest.forge([&](Log& log) { std::ranges::fill(log.entries.back().*part, '0'); }));
    EXPECT_EQ(twin.record().own.ending, guestForfeits(Ground::FalseReveal));
  }
}

TEST_F(FairPlay, ASealCopiedFromTheOtherCannotBeOpened) {
  host.move();
  const std::string seal = host.record().own.seal;
  host.receive(guest.forge([&](Log& log) { log.seal = seal; }));
  host.receive(guest.forge([&](Log& log) { log.entries.push_back(host.record().own.entries.back()); }));
  EXPECT_EQ(ending(), guestForfeits(Ground::FalseReveal));
}

TEST_F(FairPlay, AnIllegalMoveForfeits) {
  host.move();
  for (const char* move : {R"({"keep":"left"})", R"({"show":["rock","lizard"]})", R"({"toss":true})", "3"}) {
    Player twin = host;
    twin.receive(guest.forgeEntry(move));
    EXPECT_EQ(twin.record().own.ending, guestForfeits(Ground::IllegalMove)) << move;
  }
}

TEST_F(FairPlay, ARewrittenLogForfeits) {
  guest.move();
  couple.talk();
  const std::vector<std::function<void(Log&)>> edits{
      [](Log& log) { log.entries[1].choice += " "; }, [](Log& log) { std::ranges::fill(log.seal, '0'); },
      [](Log& log) { log.entries.pop_back(); }, [](Log& log) { log.who.name = "Cy"; },
      [](Log& log) { log.terms.wins = 1; }};
  for (const auto& edit : edits) {
    Player twin = host;
    twin.receive(guest.forge(edit));
    EXPECT_EQ(twin.record().own.ending, guestForfeits(Ground::RewrittenLog)) << &edit - edits.data();
  }
}

TEST_F(FairPlay, AnOldLogIsIgnored) {
  guest.move();
  const Letter old = guest.post();
  host.move();
  couple.talk();
  couple.playSteps(2);
  const LinkRecord before = host.record();
  host.receive(old);
  EXPECT_EQ(host.record(), before);
}

TEST_F(FairPlay, SendingTooMuchOrNonsenseForfeits) {
  Player twin = host;
  twin.receive({guest->publicKey(), guest.post().text + std::string(Log::mostBytes, ' ')});
  EXPECT_EQ(twin.record().own.ending, guestForfeits(Ground::TooMuch));
  host.receive({guest->publicKey(), "[]"});
  EXPECT_EQ(ending(), guestForfeits(Ground::Nonsense));
}

TEST_F(FairPlay, AStrangerInTheRoomChangesNothing) {
  const LinkRecord before = host.record();
  host.receive({std::string(keyDigits, 'a'), "[]"});
  EXPECT_EQ(host.record(), before);
}

TEST_F(FairPlay, OtherRulesVoidTheMatchHoweverTheyAreWritten) {
  for (const Letter& letter :
       {guest.forge([](Log& log) { ++log.rules; }), Letter{guest->publicKey(), R"({"rules":99})"}}) {
    Player twin = host;
    twin.receive(letter);
    EXPECT_EQ(twin.record().own.ending, Ending{Ground::OtherRules});
  }
}

TEST_F(FairPlay, AnUpdateVoidsTheMatchOnBothSidesButOpensItsSealFirst) {
  letTheGuestSee();
  Rulebook newer = book();
  ++newer.version;
  guest.restore(guest.record(), newer);
  host.receive(guest.post());
  EXPECT_EQ(host->match().turn(), Turn::Keeping);
  EXPECT_EQ(ending(), Ending{Ground::OtherRules});
  EXPECT_EQ(guest.record().own.ending, ending());
  guest->askForRematch(guest.now);
  EXPECT_FALSE(guest.record().own.wantsRematch);
}

TEST_F(FairPlay, AnotherStateVoidsTheMatch) {
  host.move();
  host.receive(guest.forge([](Log& log) { log.entries.push_back(log.entries.back()); }));
  EXPECT_EQ(ending(), Ending{Ground::OtherState});
}

TEST_F(FairPlay, WhoeverGoesSilentForfeitsAndIsToldSoOnComingBack) {
  host.move();
  host.post();
  wait(9 * minutes);
  EXPECT_EQ(ending(), std::nullopt);
  wait(minutes);
  EXPECT_EQ(ending(), guestForfeits(Ground::Late));
  guest.receive(host.post());
  EXPECT_EQ(guest.record().own.ending, ending());
  EXPECT_EQ(inEnglish(causeOf(*ending(), {{"Ann", "Bo"}})), "Bo did not move in time, and forfeits.");
}

TEST_F(FairPlay, TheClockRunsOnlyOnceOnesOwnMoveIsOut) {
  wait(60 * minutes);
  host.move();
  wait(60 * minutes);
  host.post();
  wait(minutes);
  EXPECT_EQ(ending(), std::nullopt);
}

TEST_F(FairPlay, AMoveThatDidNotGoOutInTimeIsLate) {
  host.move();
  host.post();
  guest.move();
  wait(10 * minutes);
  guest.receive(host.post());
  EXPECT_EQ(guest.record().own.ending, guestForfeits(Ground::Late));
}

TEST_F(FairPlay, WhoeverRevealsLastCannotWalkAwayByVoidingOrAccusing) {
  letTheGuestSee();
  host.receive(guest.forge([](Log& log) { ++log.rules; }));
  host.receive(guest.forge([](Log& log) { log.ending = {Ground::OtherState}; }));
  host.receive(guest.forge([](Log& log) { log.ending = {Ground::FalseReveal, Party::Host}; }));
  EXPECT_EQ(ending(), std::nullopt);
  wait(10 * minutes);
  EXPECT_EQ(ending(), guestForfeits(Ground::Late));
}

TEST_F(FairPlay, CallingTimeEarlyForfeits) {
  for (const int heard : {0, 4, 99}) {
    Player twin = host;
    twin.receive(guest.forge([&](Log& log) {
      log.ending = {Ground::Late, Party::Host};
      log.heard = heard;
    }));
    EXPECT_EQ(twin.record().own.ending, guestForfeits(Ground::FalseClaim)) << heard;
  }
}

TEST_F(FairPlay, GivingUpLosesOnBothSidesButWaitsForARoundThatIsOut) {
  letTheGuestSee();
  EXPECT_NE(host->checkResigning(), Verdict());
  guest->resign();
  couple.talk();
  EXPECT_EQ(ending(), guestForfeits(Ground::Resigned));
  EXPECT_EQ(guest.record().own.ending, ending());
}

TEST(FriendMessages, NoMutationOfOneUpsetsTheGame) {
  RandomStream dice(1);
  int readable = 0;
  for (const std::string& sound : soundMessages()) {
    ASSERT_TRUE(hearAndPlay(sound));
    for (int mutation = 0; mutation < 12; ++mutation) {
      std::string text = sound;
      text[dice.below(sizeOf(text))] = dice.pickFrom(std::string_view("019aez\"}"));
      readable += hearAndPlay(text) ? 1 : 0;
    }
  }
  EXPECT_GT(readable, 20);
}

}  // namespace
}  // namespace srps::test::friends
