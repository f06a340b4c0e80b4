#include "screens/match/playback.h"

namespace srps::web {
namespace {

int lengthOf(Beat beat) {
  switch (beat) {
    case Beat::Countdown: return Moment::countdownSteps * 340;
    case Beat::Reveal: return 380;
    case Beat::Verdict: return 800;
    case Beat::Waiting: break;
  }
  return 0;
}

}  // namespace

Moment Playback::advance(const MatchLog& events, Clock& clock) {
  if (!next_) *this = {};
  for (next_ = next_.value_or(events.size()); *next_ < events.size();) {
    Beat beat = Beat::Waiting;
    if (events[*next_].as<ThrowsRevealed>() != nullptr) beat = countedDown_ ? Beat::Reveal : Beat::Countdown;
    if (events[*next_].as<RoundSettled>() != nullptr) beat = Beat::Verdict;

    const int length = lengthOf(beat);
    beatStart_ = beatStart_.value_or(clock.now());
    if (const int elapsed = clock.elapsed(*beatStart_, length); elapsed < length) {
      const auto shownCount = static_cast<std::ptrdiff_t>(*next_) + (beat == Beat::Countdown ? 0 : 1);
      return {beat, elapsed * 100 / length, {events.begin(), events.begin() + shownCount}};
    }
    *beatStart_ += length;
    countedDown_ = beat == Beat::Countdown;
    if (!countedDown_) ++*next_;
  }
  beatStart_.reset();
  return {Beat::Waiting, 100, events};
}

}  // namespace srps::web
