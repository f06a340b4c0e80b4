#include "classic/screens/match/playback.h"

#include "classic/match/hooks.h"

namespace srps::web::classic {
namespace {

using Events = std::span<const MatchEvent>;

/// Decides which beats each of a match's events gets, and how long they are.
class Director {
 public:
  Director(const Content& content, const ShownMatch& shown)
      : content_(content),
        match_(shown.match),
        events_(match_.events),
        isForTitle_(shown.billing.isForTitle) {}

  std::vector<Beat> beatsOf(std::size_t index) const {
    const MatchEvent& event = events_[index];
    if (event.as<RoundBegan>() != nullptr && raisesStakes(index)) return {Beat::Announcement};
    if (const auto* reveal = event.as<ThrowsRevealed>()) {
      std::vector<Beat> beats;
      if (!reveal->forShow) beats.push_back(Beat::Countdown);
      if (!goesStraightToCloseUp(index)) beats.push_back(Beat::Reveal);
      return beats;
    }
    if (event.as<RoundSettled>() != nullptr)
      return {isInDecidingRound(index) ? Beat::CloseUp : Beat::Verdict};
    if (event.as<MatchEnded>() != nullptr) return {Beat::Finale};
    if (isLastOfAHaul(index)) return {Beat::Loot};
    if (isGamble(event)) return {Beat::Roll};
    if (deservesSpotlight(event)) return {Beat::Effect};
    return {};
  }

  int lengthOf(Beat beat, std::size_t index) const {
    switch (beat) {
      case Beat::Announcement: return 1500;
      case Beat::Roll: return 2000;
      case Beat::Countdown: {
        const bool isTense = contains(matchPointsIn(events_.first(index), match_.format).values, true);
        return Moment::countdownSteps * (isTense ? 580 : 320);
      }
      case Beat::Reveal: return 340;
      case Beat::Effect: return 1000;
      case Beat::Verdict: return 750;
      case Beat::CloseUp: return isForTitle_ ? 2200 : 1600;
      case Beat::Loot: return 800;
      case Beat::Finale: return isForTitle_ ? 3000 : 2000;
      case Beat::Waiting: break;
    }
    return 0;
  }

 private:
  bool raisesStakes(std::size_t index) const {
    const Per<Seat, bool> now = matchPointsIn(events_.first(index + 1), match_.format);
    const Per<Seat, bool> before = matchPointsIn(events_.first(index), match_.format);
    return (now[Seat::A] && !before[Seat::A]) || (now[Seat::B] && !before[Seat::B]);
  }

  bool isInDecidingRound(std::size_t index) const {
    return match_.phase == MatchPhase::Over && index + latestRoundOf(events_).size() >= events_.size();
  }

  bool goesStraightToCloseUp(std::size_t reveal) const {
    if (!isInDecidingRound(reveal)) return false;
    for (const MatchEvent& event : events_.subspan(reveal)) {
      if (event.as<RoundSettled>() != nullptr) break;
      if (deservesSpotlight(event)) return false;
    }
    return true;
  }

  /// Items that come together are shown together: not at all if a tray will show them, or the cheering is
  /// due.
  bool isLastOfAHaul(std::size_t index) const {
    const auto isGain = [&](std::size_t at) {
      const auto* moved = at < events_.size() ? events_[at].as<ItemMoved>() : nullptr;
      return moved != nullptr && moved->gained;
    };
    return isGain(index) && !isGain(index + 1) && match_.phase != MatchPhase::Over && match_.offers.empty() &&
           match_.overflow.empty();
  }

  bool isGamble(const MatchEvent& event) const {
    const auto* fired = event.as<EffectFired>();
    return fired != nullptr && fired->odds && event.cause &&
           content_[*event.cause].hooks->role == Role::Gambles;
  }

  /// The player knows what they have just used, so that gets a beat only if it is Legendary. What comes to
  /// nothing gets one only if another effect is to blame.
  bool deservesSpotlight(const MatchEvent& event) const {
    if (const auto* use = event.as<EffectUsed>())
      return use->seat != match_.seat || content_[use->effect].tier == Tier::Legendary;
    if (const auto* fired = event.as<EffectFired>()) return fired->result != Result::Refunded;
    if (const auto* letdown = event.as<CameToNothing>()) return letdown->because.has_value();
    if (const auto* countered = event.as<Countered>()) return !countered->disclosedRound;
    return event.as<StrategyRead>() != nullptr || event.as<MatchRestarted>() != nullptr ||
           event.as<ThrowSwitched>() != nullptr;
  }

  const Content& content_;
  const MatchView& match_;
  Events events_;
  bool isForTitle_;
};

}  // namespace

Per<Seat, bool> matchPointsIn(std::span<const MatchEvent> events, MatchFormat format) {
  Score score;
  Per<Seat, bool> points;
  for (const MatchEvent& event : events) {
    if (const auto* settled = event.as<RoundSettled>()) score = settled->score;
    if (event.as<MatchRestarted>() != nullptr) score = {};
    if (event.as<RoundBegan>() == nullptr) continue;
    for (const Seat seat : every<Seat>()) points[seat] = score[seat] + 1 >= format.winsNeeded;
  }
  return points;
}

Moment Playback::advance(const Content& content, const ShownMatch& shown, Clock& clock) {
  const MatchLog& events = shown.match.events;
  const Director director(content, shown);
  if (!next_) *this = {};
  for (next_ = next_.value_or(events.size()); *next_ < events.size(); ++*next_, beatsDone_ = 0) {
    for (const std::vector<Beat> beats = director.beatsOf(*next_); beatsDone_ < beats.size(); ++beatsDone_) {
      const Beat beat = beats[beatsDone_];
      const int length = director.lengthOf(beat, *next_);
      beatStart_ = beatStart_.value_or(clock.now());
      if (const int elapsed = clock.elapsed(*beatStart_, length); elapsed < length) {
        const int percent = elapsed * 100 / length;
        const bool leadsUp = beat == Beat::Countdown || beat == Beat::Roll ||
                             (beat == Beat::CloseUp && percent < Moment::closeUpStrike);
        const auto end = events.begin() + static_cast<std::ptrdiff_t>(*next_) + (leadsUp ? 0 : 1);
        return {beat, percent, {events.begin(), end}, events[*next_]};
      }
      *beatStart_ += clock.duration(length);
    }
  }
  beatStart_.reset();
  return {Beat::Waiting, 100, events};
}

}  // namespace srps::web::classic
