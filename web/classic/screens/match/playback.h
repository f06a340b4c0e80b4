#pragma once

#include <cstdint>

#include "classic/screens/match_source.h"
#include "ui/clock.h"

namespace srps::web::classic {

enum class Beat : std::uint8_t {
  Waiting,
  Announcement,  ///< of match point
  Roll,          ///< of a gamble
  Countdown,
  Reveal,
  Effect,
  Verdict,
  CloseUp,  ///< the verdict of the deciding round
  Loot,
  Finale,
};

/// Who would take the match by winning the round that began last.
Per<Seat, bool> matchPointsIn(std::span<const MatchEvent> events, MatchFormat format);

/// How far the showing of a match has got.
struct Moment {
  static constexpr int countdownSteps = 3;
  static constexpr int closeUpStrike = 58;  ///< the percent at which the freeze ends

  Beat beat = Beat::Waiting;
  int percent = 100;  ///< of the way through the beat
  MatchLog shown;     ///< with this beat's event, unless the beat only leads up to it
  MatchEvent event{};
};

/// Shows a match's new events one beat at a time. They are already stored: skipping or reloading changes
/// nothing.
class Playback {
 public:
  /// Whatever has happened by the first call counts as shown.
  Moment advance(const Content& content, const ShownMatch& shown, Clock& clock);
  void skip() { next_ = std::nullopt; }

 private:
  std::optional<std::size_t> next_;  // the event being shown, or the number of events when none is
  std::size_t beatsDone_ = 0;        // of that event's
  std::optional<double> beatStart_;
};

}  // namespace srps::web::classic
