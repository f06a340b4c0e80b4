#pragma once

#include "classic/screens/common/ring.h"
#include "classic/screens/match/playback.h"

namespace srps::web::classic {

/// What the parts of the match screen are drawn from, in one pass.
struct Scene {
  const Content& content;
  MatchView match;  ///< while events are playing, as it was before them, so that nothing is given away
  Moment moment;
  Per<Seat, Persona> people;
  std::vector<RoundSummary> rounds;  ///< those shown so far
  int tier = 0;
  Billing billing{};

  Seat own() const { return match.seat; }
  Seat rival() const { return opposite(own()); }
  Side sideOf(Seat seat) const { return seat == own() ? Side::Own : Side::Rival; }

  /// The latest T that has been shown, if any.
  template <class T>
  const T* latest() const {
    for (auto event = moment.shown.rbegin(); event != moment.shown.rend(); ++event) {
      if (const T* found = event->template as<T>()) return found;
    }
    return nullptr;
  }

  /// One of the rival's lines, after their name.
  std::string rivalSays(const std::string& line) const;

  /// Whether a round's throws are out and it has not been settled.
  bool showsThrows() const;
  /// Whether the last round's hands and result are on show: from its verdict until the next throw is picked.
  bool showsResult() const;
  /// The seat's result in that round, or a tie if it is not on show or was erased.
  Outcome outcomeOnShow(Seat seat) const;

  Per<Seat, bool> matchPoints() const { return matchPointsIn(moment.shown, match.format); }
  /// Whether the lights are down for a match point.
  bool isTense() const;
  /// "Match point" or "Championship point"
  std::string stakes() const;
  /// The strongest that stands about the rival's pick, while the player decides.
  std::optional<Hint> hint() const;
};

}  // namespace srps::web::classic
