#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "classic/kit/kit.h"
#include "classic/match/seat.h"
#include "classic/strategy/memory.h"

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
  SeatKind kind = SeatKind::Player;
  Kit kit{};
  Playbook playbook{};
  ThrowCounts seasonThrows{};
  ThrowCounts opposingThrowsEarlier{};      ///< the opponent's throws so far in this tournament
  std::vector<Exchange> opposingHistory{};  ///< of the opponent's career, for an oracle
};

/// From the weakest evidence to the strongest. Withdrawn takes back the hints so far, as the pick has been
/// redrawn.
enum class HintKind : std::uint8_t { Withdrawn, RuledOut, Crowd, Tell, Certain };
constexpr auto namesOf(HintKind) { return names("withdrawn", "ruled_out", "crowd", "tell", "certain"); }

struct Hint {
  HintKind kind = HintKind::Crowd;
  Throw sign = Throw::Rock;  ///< what the opponent is said to have picked or, if RuledOut, not to have

  bool operator==(const Hint&) const = default;
};

/// An NPC's read: a chance to replace its pick with the counter to the opponent's likeliest throw.
struct Insight {
  EffectId source{};
  Chance chance;

  bool operator==(const Insight&) const = default;
};

/// Everything about a seat that lasts for one throw.
struct SeatRound {
  std::optional<Throw> pick;
  std::optional<Throw> firstPick;  ///< before any change in Gut Check
  std::optional<Throw> secondThrow;
  std::optional<EffectId> scrambledBy;
  bool locked = false;
  bool mayChange = false;
  bool exposed = false;  ///< it has been told that the opponent sees its pick

  std::optional<EffectId> active;  ///< the one skill declared for this throw
  bool armed = false;              ///< until it is cancelled, stolen or has done its work
  std::optional<EffectId> stolen;  ///< the opponent's active, now working for this seat
  int itemsUsed = 0;
  int delay = 0;  ///< added to every round cooldown once the throw is over

  std::optional<Hint> hint;
  std::optional<Strategy> read;
  std::optional<Insight> insight;
  std::optional<Throw> predicted;  ///< what the insight expected, if it replaced the pick

  bool operator==(const SeatRound&) const = default;
};

/// Items that have been earned and await the seat's decision.
struct Loot {
  struct Offer {
    std::vector<EffectId> options;
    std::optional<EffectId> cause;
    bool operator==(const Offer&) const = default;
  };

  std::vector<Offer> offers;
  std::vector<EffectId> overflow;

  bool empty() const { return offers.empty() && overflow.empty(); }
  bool operator==(const Loot&) const = default;
};

/// A secret counter that worked on this seat, to be disclosed when the match ends.
struct Deception {
  int round = 0;
  EffectId attempt{};
  EffectId counter{};

  bool operator==(const Deception&) const = default;
};

struct SeatState {
  SeatKind kind = SeatKind::Player;
  Kit kit;
  Playbook playbook;
  ThrowCounts seasonThrows;
  StrategyMemory memory;
  SeatRound thisRound;
  Loot loot;

  int winStreak = 0;   ///< a tie ends it
  int lossStreak = 0;  ///< a tie does not
  Outcome lastOutcome = Outcome::Tie;
  bool hasRead = false;  ///< its pattern recognition has paid off in this match
  int coinsCalled = 0;   ///< one more than the rounds that were decided at its last call
  bool hasRestarted = false;
  SkillSet witnessed;  ///< opposing counters that it has run into
  std::vector<Deception> deceptions;

  bool operator==(const SeatState&) const = default;
};

/// The whole truth of a match, secrets included. Seats are shown a MatchView instead.
struct MatchState {
  MatchFormat format;
  int round = 0;  ///< counts every throw, ties included
  MatchPhase phase = MatchPhase::Selection;
  Seat turn = Seat::B;
  bool awaitsAnswer = false;  ///< the other seat may counter the skill that `turn` has just declared
  bool isReplay = false;
  bool suspended = false;  ///< this throw is for the match, and nothing else counts
  Score score;
  int straightTies = 0;
  Per<Seat, SeatState> seats;

  int decidedRounds() const { return score[Seat::A] + score[Seat::B]; }
  bool isAtMatchPoint(Seat seat) const { return score[seat] + 1 >= format.winsNeeded; }
  bool operator==(const MatchState&) const = default;
};

}  // namespace srps
