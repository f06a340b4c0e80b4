#include "support/friends.h"
#include "support/untrusted.h"

namespace srps::test {
namespace {

using namespace friends;

/// The same match, each time with the host's next choice sealed.
const std::vector<Couple>& moments() {
  static const std::vector<Couple> all = [] {
    std::vector<Couple> made;
    for (const int steps : {0, 1, 2}) {
      made.emplace_back(MatchTerms{2, 2}).playSteps(steps);
      made.back().host.move();
    }
    return made;
  }();
  return all;
}

void hear(Player player, const Letter& letter) {
  player.receive(letter);
  player.move();
  for (int round = 0; round < player->match().roundCount(); ++round)
    player->match().roundSeenBy(round, player->party());
  player.reload();
}

}  // namespace

bool hearAndPlay(std::string_view bytes) {
  const std::string text(bytes);
  const LinkRecord& room = moments().front().host.record();
  readInvitation(book(), ToyCrypto(1), room.invitation, {room.invitation.hostKey, text});
  invitationIn(text);
  choiceIn(*book().content, text);
  if (!readLog(text, book().version).log) return false;
  hear(Player("Ann", {2, 2}, 2), {room.peerKey, text});
  for (const Couple& couple : moments()) {
    for (const std::string& author : {room.peerKey, room.invitation.hostKey}) {
      hear(couple.host, {author, text});
      hear(couple.guest, {author, text});
    }
  }
  return true;
}

std::vector<std::string> soundMessages() {
  std::vector<std::string> texts;
  for (Couple couple : moments()) {
    texts.push_back(couple.host.post().text);
    couple.guest.receive(couple.host.post());
    couple.guest.move();
    texts.push_back(couple.guest.post().text);
    couple.guest->taunt("gloat");
    couple.talk();
    couple.guest->resign();
    texts.push_back(couple.guest.post().text);
  }
  return texts;
}

}  // namespace srps::test
