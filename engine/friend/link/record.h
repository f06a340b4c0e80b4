#pragma once

#include "friend/link/log.h"
#include "friend/match/shared_record.h"

namespace srps::versus {

/// Who is waiting for whom.
enum class Standing : std::uint8_t {
  Unseated,  ///< the host has no guest yet, or the guest no answer
  YourMove,
  Unsent,     ///< no relay is known to hold the player's latest move
  TheirMove,  ///< to choose, or to open what they have sealed
  Elsewhere,  ///< another copy of this save sealed the choice, and only it can open it
  Over,
};
constexpr auto namesOf(Standing) {
  return names("unseated", "your-move", "unsent", "their-move", "elsewhere", "over");
}

/// What is stored of a match by link. Times are seconds since 1970 by this device's clock, and are never
/// compared with the other's.
struct LinkRecord {
  Invitation invitation{};
  std::string key{};  ///< secret, and used in this room alone
  Log own{};
  std::optional<Entry> sealed{};  ///< what is under its seal
  std::string peerKey{};
  std::optional<Log> peer{};

  double stamp = 0;  ///< of the latest letter. Relays keep a later one only if its stamp is higher.
  double movedAt = 0;
  double movedBefore = 0;  ///< the last move before that to have gone out
  int progressOut = 0;
  double outAt = 0;
  Bookkeeping books{};

  /// The first step that is not open on both sides.
  int step() const { return static_cast<int>(peer ? std::min(own.entries.size(), peer->entries.size()) : 0); }
  bool isOut() const { return progressOut >= own.progress(); }
  Standing standing() const;
  /// It is the same on both sides, and changes with a rematch.
  std::uint64_t id() const;
  /// Of two copies of one match, the one with the greater is further on.
  std::array<int, 4> reach() const;

  bool operator==(const LinkRecord&) const = default;
};

}  // namespace srps::versus
