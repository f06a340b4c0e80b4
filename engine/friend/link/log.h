#pragma once

#include "friend/link/invitation.h"
#include "friend/match/ending.h"

namespace srps::versus {

/// A choice that is out in the open.
struct Entry {
  std::string choice;
  std::string nonce;
  std::string state;  ///< the fingerprint of the match in which it was made

  bool operator==(const Entry&) const = default;
  static void describe(Archive& archive, Entry& entry);
};

struct Identity {
  std::string name{};
  std::string device{};   ///< the lasting public key, by which they are known again
  std::string voucher{};  ///< its signature over the room and the key that they use there

  bool operator==(const Identity&) const = default;
};

/// All that one player has said in a match. Each message is the whole of it, so any later one repairs a loss.
struct Log {
  /// Half as much again as the longest match can need.
  static constexpr std::size_t mostBytes = 50'000;
  static constexpr std::size_t mostEntries = 256;

  int rules = 0;
  Party party = Party::Host;
  Identity who{};
  MatchTerms terms{};
  std::string seat{};  ///< in the host's, the key of the guest once there is one
  int game = 0;        ///< each rematch starts what follows afresh

  std::vector<Entry> entries{};
  std::string seal{};  ///< the hash of the next, while it is secret
  std::optional<Ending> ending{};
  int heard = 0;  ///< the other's progress, as it was known at the ending
  bool wantsRematch = false;
  int taunts = 0;
  std::string taunt{};  ///< the id of the latest

  /// It rises with each seal and each entry.
  int progress() const { return 2 * static_cast<int>(entries.size()) + (seal.empty() ? 0 : 1); }
  bool hasChosen(int step) const { return progress() > 2 * step; }
  Log forRematch() const { return {rules, party, who, terms, seat, game + 1}; }

  bool operator==(const Log&) const = default;
  static void describe(Archive& archive, Log& log);
};

std::string textOf(Log log);

/// What a message turns out to be: a log, or else what is wrong with it.
struct Reading {
  std::optional<Log> log{};
  Ground fault = Ground::Nonsense;
};
/// It trusts nothing. What cannot be read, and says that it has other `rules`, is at fault for that alone.
Reading readLog(std::string_view text, int rules);

}  // namespace srps::versus
