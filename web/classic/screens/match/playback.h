#pragma once

#include <cstdint>

#include "classic/match/view.h"
#include "ui/clock.h"

namespace srps::web::classic {

enum class Beat : std::uint8_t { Waiting, Countdown, Reveal, Effect, Verdict };

/// How far the showing of a match has got.
struct Moment {
  static constexpr int countdownSteps = 3;

  Beat beat = Beat::Waiting;
  int percent = 100;  ///< of the way through the beat
  MatchLog shown;     ///< the events that have been shown, this beat's included
};

/// Shows a match's new events one beat at a time. They are already stored: skipping or reloading changes
/// nothing.
class Playback {
 public:
  /// Whatever has happened by the first call counts as shown.
  Moment advance(const Content& content, const MatchLog& events, Seat own, Clock& clock);
  void skip() { next_ = std::nullopt; }

 private:
  std::optional<std::size_t> next_;  // the event being shown, or the number of events when none is
  std::optional<double> beatStart_;
  bool countedDown_ = false;
};

}  // namespace srps::web::classic
