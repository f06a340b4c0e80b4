#include "friend/save/matches.h"

namespace srps::versus {
namespace {

using namespace codec;

constexpr int matchesFormat = 1;
/// Imports can bring more than a player could start.
constexpr std::size_t mostStored = 1000;

void books(Archive& archive, Bookkeeping& value) {
  archive.field("roundsSeen", value.roundsSeen, count);
  archive.sparseField("sketch", value.sketch, anyText);
}

void played(Archive& archive, SharedRecord::Played& value) {
  forEachName(anyText)(archive, value.choices);
  archive.field("seed", value.seed, word);
}

void shared(Archive& archive, SharedRecord& value) {
  archive.field("id", value.id, word);
  archive.field("rules", value.rules, count);
  archive.field("terms", value.terms, MatchTerms::describe);
  archive.field("players", value.players, forEachName(storedName));
  archive.field("steps", value.steps, listOf(played, 1, Log::mostEntries));
  archive.field("chosen", value.chosen, forEachName(anyText));
  archive.field("holder", value.holder, name);
  books(archive, value.books);
}

void moment(Archive& archive, double& value) {
  archive.real(value);
  if (value < 0 || value > 1e12) archive.fail(msg("is no time"));
}

/// The curve has no key of nought, and none from about the top 2^-128 of these numbers.
void secretKey(Archive& archive, std::string& value) {
  Hex{keyDigits}(archive, value);
  if (value == std::string(keyDigits, '0') || value.starts_with(std::string(keyDigits / 2 - 1, 'f')))
    archive.fail(msg("is no key"));
}

void linkRecord(Archive& archive, LinkRecord& value) {
  archive.field("secret", value.invitation.secret, Hex{nonceDigits});
  archive.field("hostKey", value.invitation.hostKey, Hex{keyDigits});
  archive.field("key", value.key, secretKey);
  archive.field("own", value.own, Log::describe);
  archive.sparseField("sealed", value.sealed, orNull(Entry::describe));
  archive.sparseField("peerKey", value.peerKey, Hex{keyDigits});
  archive.sparseField("peer", value.peer, orNull(Log::describe));
  archive.field("stamp", value.stamp, moment);
  archive.field("movedAt", value.movedAt, moment);
  archive.field("movedBefore", value.movedBefore, moment);
  archive.field("progressOut", value.progressOut, count);
  archive.field("outAt", value.outAt, moment);
  books(archive, value.books);
  const bool isPaired = value.peer ? value.peer->party != value.own.party && !value.peerKey.empty()
                                   : value.own.party == Party::Host;
  if (!isPaired || (value.sealed && value.own.seal.empty())) archive.fail(msg("does not agree with itself"));
}

void matches(Archive& archive, Matches& value) {
  archive.sparseField("deviceKey", value.deviceKey, secretKey);
  archive.sparseField("name", value.names[Party::Host], storedName);
  archive.sparseField("secondName", value.names[Party::Guest], storedName);
  archive.sparseField("shared", value.shared, orNull(shared));
  archive.field("links", value.links, listOf(linkRecord, 0, mostStored));
}

bool hasEnded(const LinkRecord& record) { return record.own.ending.has_value(); }

}  // namespace

const LinkRecord* Matches::find(const Invitation& room) const {
  const auto found = std::ranges::find(links, room, &LinkRecord::invitation);
  return found != links.end() ? &*found : nullptr;
}

Verdict Matches::checkRoomForLink() const {
  if (sizeOf(links) - countIf(links, hasEnded) < mostLinks) return std::nullopt;
  return Refusal{msg("You can have {limit} matches under way. Finish one first."), 0, mostLinks};
}

void Matches::put(const LinkRecord& link) {
  const auto same = std::ranges::find(links, link.invitation, &LinkRecord::invitation);
  if (same != links.end()) {
    *same = link;
    return;
  }
  for (int index = sizeOf(links) - 1; index >= 0 && sizeOf(links) >= mostLinks; --index) {
    if (hasEnded(links[index])) links.erase(links.begin() + index);
  }
  links.insert(links.begin(), link);
}

void Matches::forget(const Invitation& room) {
  std::erase_if(links, [&](const LinkRecord& each) { return each.invitation == room; });
}

void Matches::merge(const Matches& other) {
  if (deviceKey.empty()) deviceKey = other.deviceKey;
  for (const Party party : every<Party>()) {
    if (names[party].empty()) names[party] = other.names[party];
  }
  if (!shared ||
      (other.shared && other.shared->id == shared->id && other.shared->steps.size() > shared->steps.size()))
    shared = other.shared;
  for (const LinkRecord& theirs : other.links) {
    const LinkRecord* ours = find(theirs.invitation);
    if (ours == nullptr && links.size() < mostStored) links.push_back(theirs);
    if (ours != nullptr && ours->key == theirs.key && theirs.reach() > ours->reach()) put(theirs);
  }
}

PlayerSaveKind<Matches> matchesKind() {
  return {"friend", msg("The save of your friends' matches"), matchesFormat, matches};
}

}  // namespace srps::versus
