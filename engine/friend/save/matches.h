#pragma once

#include "account/player_save.h"
#include "friend/link/record.h"

namespace srps::versus {

/// A player's matches with friends. Moves are kept as their names, so it opens under any rules.
struct Matches {
  static constexpr int mostLinks = 10;

  std::string deviceKey;          ///< secret. It is made for the first match by link.
  Per<Party, std::string> names;  ///< as last given: the player's own, and a second for one device
  std::optional<SharedRecord> shared;
  std::vector<LinkRecord> links;  ///< the newest is first

  /// Null if there is none in that room.
  const LinkRecord* find(const Invitation& room) const;
  Verdict checkRoomForLink() const;
  /// In place of any in its room. A new one displaces the oldest that have ended.
  void put(const LinkRecord& link);
  void forget(const Invitation& room);

  /// Of two copies of a match, the one that is further on is kept.
  void merge(const Matches& other);
  bool operator==(const Matches&) const = default;
};

PlayerSaveKind<Matches> matchesKind();

}  // namespace srps::versus
