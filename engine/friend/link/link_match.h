#pragma once

#include "friend/link/identity.h"
#include "friend/link/record.h"
#include "friend/match/match.h"

namespace srps::versus {

/// A message as it crosses the relays. Whoever carries it has checked that the author signed it.
struct Letter {
  std::string author;  ///< a public key
  std::string text;
  double stamp = 0;
};

/// Relays refuse a stamp that is ahead of their clock, so ours are behind by more than a clock is often out.
double stampAt(double now);

/// Of a letter by the host: their log if the seat can be taken, and otherwise why not.
Reading readInvitation(const Rulebook& book, const Crypto& crypto, const Invitation& invitation,
                       const Letter& letter);

/// One side of a match by link: commit and reveal, with no sockets and no clock. Store its record after any
/// change, and before sending the letter that follows from it. docs/friend-protocol.md has the reasons.
class LinkMatch {
 public:
  static LinkRecord host(const Rulebook& book, const Crypto& crypto, const Self& self, MatchTerms terms);
  /// `hosts` is what readInvitation gave.
  static LinkRecord join(const Rulebook& book, const Crypto& crypto, const Self& self,
                         const Invitation& invitation, const Log& hosts);
  /// Both of the first two must outlive it.
  LinkMatch(const Rulebook& book, const Crypto& crypto, LinkRecord record, double now);

  const LinkRecord& record() const { return record_; }
  Bookkeeping& books() { return record_.books; }
  const Match& match() const { return match_; }
  Party party() const { return record_.own.party; }
  const std::string& publicKey() const { return publicKey_; }

  /// A refused choice changes nothing.
  Verdict choose(const Choice& choice, double now);
  void taunt(const std::string& id);
  /// Until it has, resigning calls the match off, and nobody loses.
  bool hasBegun() const { return record_.step() >= untimedSteps; }
  Verdict checkResigning() const;
  void resign();
  void askForRematch(double now);

  /// From anyone, in any order, and any number of times.
  void receive(const Letter& letter, double now);
  /// The player's log, if it has changed since it was last taken, or the match has just been opened.
  std::optional<Letter> takeLetter(double now);
  /// A relay has been seen to hold the letter with that stamp.
  void noteHeld(double stamp, double now);
  /// Whether one holds the log as it now is, with any ending.
  bool isAllOut() const { return isAllOut_; }

  /// When the other forfeits, if the player is waiting for them.
  std::optional<double> deadline() const;
  /// All that the relays held at that time has been received.
  void noteHeardAsOf(double time);

 private:
  /// Nobody is hurried until both have made a move of their own.
  static constexpr int untimedSteps = 2;

  // link_match.cpp
  Log& own() { return record_.own; }
  std::string sealOf(const Entry& entry, Party by, std::size_t step) const;
  void noteNews();
  void noteMove(double now);
  void commit(const Choice& choice, double now);
  void reveal(double now);
  bool resolveStep();
  void settle(double now);
  void end(Ending ending);
  void beginRematch(double now);
  int secondsAMove() const { return match_.book().secondsAMove[record_.own.terms.pace]; }

  // receiving.cpp
  void hearOwn(Log log, double stamp, double now);
  void adopt(Log log, double now);
  void seat(const std::string& author, const Log& log, double now);
  void hear(const Log& log, double now);
  std::optional<Ground> faultIn(const Log& log) const;
  void weighEnding(const Log& log, double now);
  bool wasLate(int heard, double now) const;
  bool isOwedAReveal() const;
  void blamePeer(Ground fault);

  const Crypto* crypto_;
  LinkRecord record_;
  std::string publicKey_;
  Match match_;
  bool hasNews_ = true;
  bool isAllOut_ = false;
};

}  // namespace srps::versus
