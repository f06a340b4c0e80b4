#pragma once

#include <cstdint>
#include <optional>

#include "match/seat.h"
#include "strategy/memory.h"

namespace srps {

/// The phases of a round in which someone acts. Countdown and resolution follow by themselves, as events.
enum class MatchPhase : std::uint8_t { Selection, GutCheck, Over };
constexpr auto namesOf(MatchPhase) { return names("selection", "gut_check", "over"); }

struct MatchFormat {
  int winsNeeded = 0;
  int playersLeft = 0;  ///< in the tournament: 2 is a final

  bool operator==(const MatchFormat&) const = default;
};

/// What a competitor brings to a match.
struct Contender {
  Playbook playbook{};
  ThrowCounts opposingThrowsEarlier{};  ///< the opponent's throws so far in this tournament
};

struct SeatState {
  Playbook playbook;
  StrategyMemory memory;
  std::optional<Throw> pick;

  bool operator==(const SeatState&) const = default;
};

/// The whole truth of a match, secrets included. Seats are shown a MatchView instead.
struct MatchState {
  MatchFormat format;
  int round = 0;  ///< counts every throw, ties included
  MatchPhase phase = MatchPhase::Selection;
  Seat turn = Seat::B;
  Score score;
  int straightTies = 0;
  Per<Seat, SeatState> seats;

  bool operator==(const MatchState&) const = default;
};

}  // namespace srps
