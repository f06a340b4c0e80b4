#include "friend/screens/link/link_sitting.h"

#include "friend/screens/screens.h"

namespace srps::web::versus {
namespace {

Self selfOf(Friend& mode, const std::string& name) {
  mode.matches().change([&](Matches& matches) {
    matches.names[Party::Host] = name;
    if (matches.deviceKey.empty()) matches.deviceKey = crypto.newSecretKey();
  });
  return {name, mode.matches().get().deviceKey};
}

std::pair<std::uint64_t, bool> showingOf(const LinkRecord& record) {
  return {record.id(), record.own.ending && record.own.ending->ground != Ground::Played};
}

}  // namespace

void LinkSitting::host(Friend& mode, const std::string& name, MatchTerms terms) {
  resume(mode, LinkMatch::host(mode.book(), crypto, selfOf(mode, name), terms));
}

void LinkSitting::join(Friend& mode, const std::string& name, const Invitation& invitation,
                       const Log& hosts) {
  resume(mode, LinkMatch::join(mode.book(), crypto, selfOf(mode, name), invitation, hosts));
}

void LinkSitting::resume(Friend& mode, const LinkRecord& record) {
  mode.sitDown(std::make_shared<LinkSitting>(mode, record));
}

LinkSitting::LinkSitting(Friend& mode, const LinkRecord& record)
    : Sitting(mode),
      link_(mode.book(), crypto, record, post::seconds()),
      room_({record.invitation.secret, false, record.key, Log::mostBytes, 30 * secondsADay}),
      tauntsHeard_(record.peer ? record.peer->taunts : 0),
      shown_(showingOf(link_.record())) {}

Per<Party, Person> LinkSitting::people() const {
  Per<Party, Person> both;
  both[viewer()] = mode().personHere(record().own.who.name);
  if (record().peer) both[rivalOf(viewer())] = {record().peer->who.device, record().peer->who.name};
  return both;
}

void LinkSitting::update() {
  const post::News news = room_.takeNews();
  const double now = post::seconds();
  hasRead_ = news.hasRead;
  isCutOff_ = news.isCutOff;
  // The player's own comes first, in case this save is behind it.
  for (const bool isOwn : {true, false}) {
    for (const post::Delivery& each : news.letters) {
      if ((each.author == link_.publicKey()) == isOwn)
        link_.receive({each.author, each.text, each.stamp}, now);
    }
  }
  link_.noteHeld(news.heldStamp, now);
  link_.noteHeardAsOf(news.heardAsOf);
  // Time is called only on a fresh reading, since a socket can die without a word.
  if (const std::optional<double> due = link_.deadline();
      due && now > *due && std::exchange(checkedDeadline_, *due) != *due)
    room_.refresh();
  hearTaunt();
  storeAndSend();
}

void LinkSitting::hearTaunt() {
  const std::optional<Log>& peer = record().peer;
  if (!peer || std::exchange(tauntsHeard_, peer->taunts) >= peer->taunts) return;
  if (const std::optional<int> line = indexOf(mode().book().taunts, peer->taunt))
    noteTaunt(peer->party, *line);
}

void LinkSitting::storeAndSend() {
  if (std::optional<Letter> letter = hasRead_ ? link_.takeLetter(post::seconds()) : std::nullopt)
    unsent_ = std::move(letter);
  const LinkRecord* stored = mode().matches().get().find(record().invitation);
  if (stored == nullptr || *stored != record() || unsent_)
    mode().matches().change([&](Matches& matches) { matches.put(record()); });
  noteEnding();
  if (unsent_ && app().profiles().isSaved()) {
    room_.write(unsent_->text, unsent_->stamp);
    unsent_.reset();
  }
  // Whatever is open over the match may be of one that is no more.
  if (const auto showing = showingOf(record()); std::exchange(shown_, showing) != showing) {
    choosing_ = {};
    mode().show(matchScreen(*this), Transition::Iris);
  }
}

void LinkSitting::keepBooks(const Bookkeeping& books) {
  link_.books() = books;
  storeAndSend();
}

void LinkSitting::choose(const Choice& choice) {
  link_.choose(choice, post::seconds());
  mode().game().ui().resetFocus();
  storeAndSend();
}

void LinkSitting::taunt(int line) {
  link_.taunt(mode().book().taunts[line].id);
  noteTaunt(viewer(), line);
  storeAndSend();
}

void LinkSitting::rematch() {
  link_.askForRematch(post::seconds());
  storeAndSend();
}

}  // namespace srps::web::versus
