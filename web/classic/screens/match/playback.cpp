#include "classic/screens/match/playback.h"

namespace srps::web::classic {
namespace {

int lengthOf(Beat beat) {
  switch (beat) {
    case Beat::Countdown: return Moment::countdownSteps * 340;
    case Beat::Reveal: return 380;
    case Beat::Effect: return 1100;
    case Beat::Verdict: return 800;
    case Beat::Waiting: break;
  }
  return 0;
}

/// The player knows what they have just used, so that gets a beat only if it is Legendary.
bool deservesSpotlight(const Content& content, const MatchEvent& event, Seat own) {
  if (const auto* use = event.as<EffectUsed>())
    return use->seat != own || content[use->effect].tier == Tier::Legendary;
  if (const auto* moved = event.as<ItemMoved>()) return moved->gained;
  if (const auto* fired = event.as<EffectFired>()) return fired->result != Result::Refunded;
  return event.as<Countered>() != nullptr || event.as<StrategyRead>() != nullptr ||
         event.as<MatchRestarted>() != nullptr;
}

}  // namespace

Moment Playback::advance(const Content& content, const MatchLog& events, Seat own, Clock& clock) {
  if (!next_) *this = {};
  for (next_ = next_.value_or(events.size()); *next_ < events.size();) {
    Beat beat = deservesSpotlight(content, events[*next_], own) ? Beat::Effect : Beat::Waiting;
    if (events[*next_].as<ThrowsRevealed>() != nullptr) beat = countedDown_ ? Beat::Reveal : Beat::Countdown;
    if (events[*next_].as<RoundSettled>() != nullptr) beat = Beat::Verdict;

    const int length = lengthOf(beat);
    beatStart_ = beatStart_.value_or(clock.now());
    if (const int elapsed = clock.elapsed(*beatStart_, length); elapsed < length) {
      const auto shownCount = static_cast<std::ptrdiff_t>(*next_) + (beat == Beat::Countdown ? 0 : 1);
      return {beat, elapsed * 100 / length, {events.begin(), events.begin() + shownCount}};
    }
    *beatStart_ += clock.duration(length);
    countedDown_ = beat == Beat::Countdown;
    if (!countedDown_) ++*next_;
  }
  beatStart_.reset();
  return {Beat::Waiting, 100, events};
}

}  // namespace srps::web::classic
