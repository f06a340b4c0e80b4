#include "support/friends.h"

#include "circuit/bout/bout.h"
#include "circuit/content/load.h"
#include "core/checksum.h"
#include "friend/match/draft.h"
#include "friend/save/matches.h"

namespace srps::test::friends {
namespace {

void wearNewest(const Content& content, Jewellery& jewellery, Dice& dice) {
  for (int tries = 0; tries < 100 && !jewellery.pouch.empty(); ++tries) {
    Place to{dice.pickFrom(every<Side>()), dice.below(knuckleCount)};
    if (jewellery.at(to) == nullptr) moveRing(content, jewellery, {std::nullopt, 0}, to);
  }
}

Draft randomDraft(const Match& match, Party party, Dice& dice) {
  Draft draft = freshDraft(match, party);
  while (const std::optional<int> fighter = nextToPick(match, draft)) {
    Build& build = draft[*fighter];
    if (needsSchool(match, build)) takeSchool(match, build, dice.below(sizeOf(match.content().schools)));
    takeRing(match, build, dice.pickFrom(match.offer(*fighter, sizeOf(build.picks))));
    wearNewest(match.content(), build.jewellery, dice);
  }
  return draft;
}

}  // namespace

const Rulebook& book() {
  static const Content content = loadContent(circuit::builtInFiles());
  static const Rulebook only = loadRulebook(content, versus::builtInFiles());
  return only;
}

std::string ToyCrypto::toHexOf(int words) const {
  std::string digits;
  for (int word = 0; word < words; ++word) digits += toHex(dice_.next());
  return digits;
}

std::string ToyCrypto::digest(const std::string& text) const {
  Checksum sum;
  sum.addText(text);
  return ToyCrypto(sum.value()).toHexOf(4);
}

std::string ToyCrypto::sign(const std::string& secretKey, const std::string& text) const {
  return publicKeyOf(secretKey) + digest(text);
}

bool ToyCrypto::verify(const std::string& publicKey, const std::string& text,
                       const std::string& signature) const {
  return signature == publicKey + digest(text);
}

Choice randomChoice(const Match& match, Party party, Dice& dice) {
  if (match.turn() == Turn::Tossing) return Toss{};
  if (match.turn() == Turn::Drafting) return randomDraft(match, party, dice);
  const BoutView bout = match.boutSeenBy(party);
  if (match.turn() == Turn::Keeping)
    return Keep{dice.pickFrom(every<Side>()), canDash(bout, Seat::Player) && dice.below(4) == 0};
  if (const Throw sign = dice.anyThrow(); dice.below(8) == 0 && !match.check(party, Signs{{sign, sign}}))
    return Signs{{sign, sign}};
  return dice.pickFrom(legalSigns(bout, Seat::Player));
}

Player::Player(const std::string& name, MatchTerms terms, std::uint64_t seed)
    : crypto_(std::make_shared<ToyCrypto>(seed)), dice_(seed) {
  restore(LinkMatch::host(book(), *crypto_, {name, crypto_->newSecretKey()}, terms));
}

Player::Player(const std::string& name, Player& host, std::uint64_t seed)
    : crypto_(std::make_shared<ToyCrypto>(seed)), dice_(seed) {
  const Invitation& invitation = host.record().invitation;
  const Log hosts = readInvitation(book(), *crypto_, invitation, host.post()).log.value();
  restore(LinkMatch::join(book(), *crypto_, {name, crypto_->newSecretKey()}, invitation, hosts));
}

const Letter& Player::post() {
  if (const std::optional<Letter> letter = link_->takeLetter(now)) latest_ = *letter;
  link_->noteHeld(latest_.stamp, now);
  return latest_;
}

bool Player::move() {
  return record().standing() == Standing::YourMove &&
         !link_->choose(randomChoice(link_->match(), link_->party(), dice_), now);
}

void Player::restore(const LinkRecord& stored, const Rulebook& rules) {
  const PlayerSaveKind<Matches> kind = matchesKind();
  Matches matches;
  matches.put(stored);
  link_.emplace(rules, *crypto_,
                kind.decode(sourceOf(kind.encode(matches, "guest").buckets()), "guest").links.at(0), now);
}

Letter Player::forge(const std::function<void(Log&)>& edit) const {
  Log log = record().own;
  edit(log);
  return {link_->publicKey(), textOf(log)};
}

Letter Player::forgeEntry(const std::string& choice) const {
  return forge(
      [&](Log& log) { log.entries.push_back({choice, crypto_->nonce(), link_->match().fingerprint()}); });
}

Couple::Couple(MatchTerms terms, std::uint64_t seed)
    : host("Ann", terms, 2 * seed), guest("Bo", host, 2 * seed + 1) {
  talk();
}

void Couple::talk() {
  for (int turn = 0; turn < 3; ++turn) {
    host.receive(guest.post());
    guest.receive(host.post());
  }
  guest.post();
}

void Couple::playSteps(int count) {
  for (int step = 0; step < count && host.move() && guest.move(); ++step) talk();
}

}  // namespace srps::test::friends
