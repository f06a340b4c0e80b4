#include <utility>

#include "friend/link/link_match.h"

namespace srps::versus {
namespace {

/// How much of the agreed time must have passed by our clock, for the other's word that all of it has.
constexpr double enoughOfTheTime = 0.9;

}  // namespace

Reading readInvitation(const Rulebook& book, const Crypto& crypto, const Invitation& invitation,
                       const Letter& letter) {
  Reading reading = readLog(letter.text, book.version);
  if (!reading.log) return reading;
  const Log& log = *reading.log;
  if (!log.seat.empty()) return {.fault = Ground::Full};
  if (log.rules != book.version) return {.fault = Ground::OtherRules};
  if (log.ending) return {.fault = Ground::CalledOff};
  const bool isSound = log.party == Party::Host && log.game == 0 && log.progress() == 1 &&
                       vouchesFor(crypto, log.who, invitation, letter.author);
  return isSound ? reading : Reading();
}

void LinkMatch::receive(const Letter& letter, double now) {
  const bool isOwn = letter.author == publicKey_;
  const bool isSeatOpen = record_.peerKey.empty();
  if (own().rules != match_.book().version || !(isOwn || isSeatOpen || letter.author == record_.peerKey))
    return;
  Reading reading = readLog(letter.text, own().rules);
  if (isOwn) {
    if (reading.log) hearOwn(std::move(*reading.log), letter.stamp, now);
  } else if (!record_.peer) {
    if (reading.log) seat(letter.author, *reading.log, now);
  } else if (reading.log) {
    hear(*reading.log, now);
  } else {
    blamePeer(reading.fault);
  }
}

/// Another copy of this save may have written since. Only one that is further on answers it, or the two would
/// write in turn for ever.
void LinkMatch::hearOwn(Log log, double stamp, double now) {
  const auto reachOf = [](const Log& each) {
    return std::array{each.game, each.progress(), each.ending ? 1 : 0};
  };
  if (log.rules != own().rules || log.party != party() || log.terms != own().terms) return;
  const bool isLatest = stamp > std::exchange(record_.stamp, std::max(record_.stamp, stamp));
  if (reachOf(log) > reachOf(own())) {
    adopt(std::move(log), now);
  } else if (isLatest && reachOf(log) < reachOf(own())) {
    noteNews();
  }
}

void LinkMatch::adopt(Log log, double now) {
  if (log.game != own().game && record_.peer) {
    record_.peer = record_.peer->forRematch();
    record_.peer->game = log.game;
    record_.books = {};
  }
  if (log.seal != own().seal) record_.sealed.reset();
  if (party() == Party::Host && !record_.peer) record_.peerKey = log.seat;
  own() = std::move(log);
  record_.progressOut = own().progress();
  record_.outAt = now;
  match_ = Match(match_.book(), own().terms);
  settle(now);
}

/// Anyone who has the link may write to the room, so what is no sound request is only passed over.
void LinkMatch::seat(const std::string& author, const Log& log, double now) {
  if (own().ending || log.ending || log.party != Party::Guest || log.rules != own().rules ||
      log.terms != own().terms || log.game != own().game ||
      !vouchesFor(*crypto_, log.who, record_.invitation, author))
    return;
  record_.peerKey = own().seat = author;
  record_.peer = Log{log.rules, log.party, log.who, log.terms, "", log.game};
  noteNews();
  hear(log, now);
}

void LinkMatch::hear(const Log& log, double now) {
  if (own().wantsRematch && log.game == own().game + 1) beginRematch(now);
  if (party() == Party::Guest && !log.seat.empty() && log.seat != publicKey_ && record_.step() == 0)
    end({Ground::Full});
  if (log.game != own().game) return;
  Log& known = *record_.peer;
  if (log.taunts > known.taunts) std::tie(known.taunts, known.taunt) = std::tie(log.taunts, log.taunt);
  known.wantsRematch = known.wantsRematch || log.wantsRematch;
  if (own().ending) {
    if (own().wantsRematch && known.wantsRematch) beginRematch(now);
    return;
  }
  if (const std::optional<Ground> fault = faultIn(log)) {
    blamePeer(*fault);
    return;
  }
  if (log.progress() > known.progress())
    std::tie(known.entries, known.seal) = std::tie(log.entries, log.seal);
  while (resolveStep()) {
  }
  if (log.ending) weighEnding(log, now);
  settle(now);
}

/// An old log, which is the start of what is known, has none.
std::optional<Ground> LinkMatch::faultIn(const Log& log) const {
  const Log& known = *record_.peer;
  if (log.rules != known.rules) return Ground::OtherRules;
  const bool isSeatKept = party() == Party::Host || log.entries.empty() || log.seat == publicKey_;
  const std::size_t common = std::min(log.entries.size(), known.entries.size());
  if (log.party != known.party || log.who != known.who || log.terms != known.terms || !isSeatKept ||
      !std::ranges::equal(std::span(log.entries).first(common), std::span(known.entries).first(common)))
    return Ground::RewrittenLog;
  const auto sealAfter = [&](const Log& each) {
    return common < each.entries.size() ? sealOf(each.entries[common], each.party, common) : each.seal;
  };
  if (!log.hasChosen(static_cast<int>(common)) || !known.hasChosen(static_cast<int>(common)) ||
      sealAfter(log) == sealAfter(known))
    return std::nullopt;
  return log.entries.size() > common ? Ground::FalseReveal : Ground::RewrittenLog;
}

/// The other says that the match is over, and by what this side knows it is not.
void LinkMatch::weighEnding(const Log& log, double now) {
  const auto [ground, loser] = *log.ending;
  if (loser == rivalOf(party())) {
    end({ground == Ground::Late ? ground : Ground::Resigned, loser});
  } else if (ground == Ground::Late) {
    end(wasLate(log.heard, now) ? Ending{Ground::Late, party()}
                                : Ending{Ground::FalseClaim, rivalOf(party())});
  } else {
    const bool isPlausible =
        ground == Ground::OtherRules || (ground == Ground::CalledOff && sizeOf(log.entries) <= untimedSteps);
    blamePeer(isPlausible ? ground : Ground::OtherState);
  }
}

/// They cannot have waited for longer than it is since the last move that they had from us.
bool LinkMatch::wasLate(int heard, double now) const {
  if (sizeOf(record_.own.entries) < untimedSteps) return false;
  const double least = enoughOfTheTime * secondsAMove();
  if (heard >= record_.own.progress())
    return record_.peer->progress() >= record_.own.progress() && now - record_.movedAt >= least;
  return (record_.isOut() ? record_.outAt : now) - record_.movedBefore >= least;
}

bool LinkMatch::isOwedAReveal() const {
  return !record_.peer->seal.empty() && record_.own.entries.size() > record_.peer->entries.size();
}

/// Whoever has seen how a step ends cannot void it. They open their seal, or run out of time.
void LinkMatch::blamePeer(Ground fault) {
  if (fault < Ground::OtherRules) {
    end({fault, rivalOf(party())});
  } else if (!isOwedAReveal() || !hasBegun()) {
    end({fault});
  }
}

}  // namespace srps::versus
