#pragma once

#include <vector>

#include "classic/match/actions.h"
#include "classic/match/table.h"
#include "text/refusal.h"

// The door to a match: list the legal actions, apply one, read the events.
namespace srps {

/// A question that a seat must answer before anything else happens.
enum class Prompt : std::uint8_t { None, Offer, Overflow, Answer, Coin, SecondThrow };

/// Replaces the table's state with round 1 of a new match.
void startMatch(const Table& table, MatchFormat format, const Per<Seat, Contender>& contenders);

Prompt promptFor(const Content& content, const MatchState& state, Seat seat);

/// Who must act next. Empty once the match is over and its last items have been dealt with.
std::optional<Seat> actorOf(const MatchState& state);

/// Judges any number of a seat's actions in one state, which must not change while it lives.
class Umpire {
 public:
  Umpire(const Content& content, const MatchState& state, Seat seat)
      : content_(content),
        state_(state),
        seat_(seat),
        actor_(actorOf(state)),
        prompt_(promptFor(content, state, seat)) {}

  Prompt prompt() const { return prompt_; }
  Verdict judge(const MatchAction& action) const;

 private:
  const Content& content_;
  const MatchState& state_;
  Seat seat_;
  std::optional<Seat> actor_;
  Prompt prompt_;
};

inline Verdict judge(const Content& content, const MatchState& state, Seat seat, const MatchAction& action) {
  return Umpire(content, state, seat).judge(action);
}

/// Empty unless the seat is the actor.
std::vector<MatchAction> legalActions(const Content& content, const MatchState& state, Seat seat);

/// A refused action changes nothing.
Verdict apply(const Table& table, Seat seat, const MatchAction& action);

}  // namespace srps
