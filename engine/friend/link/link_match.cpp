#include "friend/link/link_match.h"

#include <charconv>
#include <cmath>

namespace srps::versus {
namespace {

LinkRecord recordFor(const Rulebook& book, const Crypto& crypto, const Self& self, Party party,
                     Invitation invitation, MatchTerms terms) {
  LinkRecord record{std::move(invitation), crypto.newSecretKey()};
  const std::string publicKey = crypto.publicKeyOf(record.key);
  if (party == Party::Host) record.invitation.hostKey = publicKey;
  record.own = {book.version, party, identityOf(crypto, self, record.invitation, publicKey), terms};
  return record;
}

}  // namespace

double stampAt(double now) { return std::floor(now) - 600; }

LinkRecord LinkMatch::host(const Rulebook& book, const Crypto& crypto, const Self& self, MatchTerms terms) {
  return recordFor(book, crypto, self, Party::Host, {Purpose::Match, crypto.nonce()}, terms);
}

LinkRecord LinkMatch::join(const Rulebook& book, const Crypto& crypto, const Self& self,
                           const Invitation& invitation, const Log& hosts) {
  LinkRecord record = recordFor(book, crypto, self, Party::Guest, invitation, hosts.terms);
  record.peerKey = invitation.hostKey;
  record.peer = Log{hosts.rules, Party::Host, hosts.who, hosts.terms};
  record.peer->seal = hosts.seal;
  return record;
}

LinkMatch::LinkMatch(const Rulebook& book, const Crypto& crypto, LinkRecord record, double now)
    : crypto_(&crypto),
      record_(std::move(record)),
      publicKey_(crypto.publicKeyOf(record_.key)),
      match_(book, record_.own.terms) {
  if (own().rules == book.version) {
    settle(now);
  } else if (!own().ending) {
    // The game has been updated. A seal is opened all the same, or this would be a way to hide a lost round.
    if (record_.sealed) reveal(now);
    end({Ground::OtherRules});
  }
}

std::string LinkMatch::sealOf(const Entry& entry, Party by, std::size_t step) const {
  const Log& log = record_.own;
  return crypto_->digest(concat("srps seal ", record_.invitation.secret, " ", log.game, " ", log.rules, " ",
                                step, " ", nameOf(by), " ", entry.state, " ", entry.nonce, " ",
                                entry.choice));
}

void LinkMatch::noteNews() {
  hasNews_ = true;
  isAllOut_ = false;
}

/// Call it before the log changes.
void LinkMatch::noteMove(double now) {
  if (record_.isOut()) record_.movedBefore = record_.movedAt;
  record_.movedAt = now;
  noteNews();
}

void LinkMatch::commit(const Choice& choice, double now) {
  noteMove(now);
  record_.sealed = {textOf(match_.content(), choice), crypto_->nonce(), match_.fingerprint()};
  own().seal = sealOf(*record_.sealed, party(), own().entries.size());
}

void LinkMatch::reveal(double now) {
  noteMove(now);
  own().entries.push_back(*record_.sealed);
  own().seal.clear();
  record_.sealed.reset();
}

/// Plays the next step, if it is open on both sides and sound.
bool LinkMatch::resolveStep() {
  const int step = match_.steps();
  if (step >= record_.step() || match_.turn() == Turn::Over) return false;
  Per<Party, Choice> choices;
  Per<Party, std::string> nonces;
  for (const Log* log : {&own(), &*record_.peer}) {
    const Entry& entry = log->entries[step];
    const std::optional<Choice> choice = choiceIn(match_.content(), entry.choice);
    const bool isSameMatch = entry.state == match_.fingerprint();
    if (!isSameMatch || !choice || match_.check(log->party, *choice)) {
      end(isSameMatch && log != &own() ? Ending{Ground::IllegalMove, log->party}
                                       : Ending{Ground::OtherState});
      return false;
    }
    choices[log->party] = *choice;
    nonces[log->party] = entry.nonce;
  }
  const std::string luck = crypto_->digest(concat("srps luck ", nonces[Party::Host], nonces[Party::Guest]));
  std::uint64_t seed = 0;
  std::from_chars(luck.data(), luck.data() + 16, seed, 16);
  match_.advance(choices, seed);
  if (const std::optional<Ending> ending = match_.ending()) end(*ending);
  return true;
}

/// Does all that needs no choice. Whoever chooses second has no need of a seal, and reveals at once.
void LinkMatch::settle(double now) {
  if (!own().ending && own().progress() == 0) commit(Toss{}, now);
  if (!own().ending && record_.sealed && record_.peer && record_.peer->hasChosen(sizeOf(own().entries)))
    reveal(now);
  while (resolveStep()) {
  }
}

/// The first ending stands.
void LinkMatch::end(Ending ending) {
  if (own().ending) return;
  own().ending = ending;
  own().heard = record_.peer ? record_.peer->progress() : 0;
  noteNews();
}

Verdict LinkMatch::choose(const Choice& choice, double now) {
  if (record_.standing() != Standing::YourMove) return Refusal{msg("It is not the time for that.")};
  if (const Verdict refused = match_.check(party(), choice)) return refused;
  commit(choice, now);
  record_.books.sketch.clear();
  settle(now);
  return std::nullopt;
}

void LinkMatch::taunt(const std::string& id) {
  own().taunt = id;
  own().taunts = std::min(own().taunts + 1, codec::count.most);
  noteNews();
}

Verdict LinkMatch::checkResigning() const {
  if (record_.own.ending) return Refusal{msg("It is not the time for that.")};
  // The other side may already have played the step out, and have another ending.
  return require(!hasBegun() || sizeOf(record_.own.entries) == record_.step(),
                 msg("Your choice is out, and may have won. Wait for this round to end."));
}

void LinkMatch::resign() {
  if (!checkResigning()) end(hasBegun() ? Ending{Ground::Resigned, party()} : Ending{Ground::CalledOff});
}

void LinkMatch::askForRematch(double now) {
  if (!own().ending || !own().ending->allowsRematch() || !record_.peer ||
      own().rules != match_.book().version)
    return;
  own().wantsRematch = true;
  noteNews();
  if (record_.peer->wantsRematch) beginRematch(now);
}

void LinkMatch::beginRematch(double now) {
  own() = own().forRematch();
  record_.peer = record_.peer->forRematch();
  record_.sealed.reset();
  record_.progressOut = 0;
  record_.books = {};
  match_ = Match(match_.book(), own().terms);
  settle(now);
}

std::optional<Letter> LinkMatch::takeLetter(double now) {
  if (!hasNews_) return std::nullopt;
  hasNews_ = false;
  record_.stamp = std::max(record_.stamp + 1, stampAt(now));
  return Letter{publicKey_, textOf(own()), record_.stamp};
}

void LinkMatch::noteHeld(double stamp, double now) {
  if (hasNews_ || stamp != record_.stamp) return;
  isAllOut_ = true;
  if (record_.isOut()) return;
  record_.progressOut = own().progress();
  record_.outAt = now;
}

std::optional<double> LinkMatch::deadline() const {
  if (record_.standing() != Standing::TheirMove || !hasBegun()) return std::nullopt;
  return record_.outAt + secondsAMove();
}

void LinkMatch::noteHeardAsOf(double time) {
  if (const std::optional<double> due = deadline(); due && time >= *due)
    end({Ground::Late, rivalOf(party())});
}

}  // namespace srps::versus
