#pragma once

#include <span>
#include <string>
#include <vector>

#include "classic/strategy/oracle_exchange.h"
#include "text/message.h"

namespace srps {

/// In some situation, a person does one thing more often than chance explains.
struct Habit {
  enum class Cue : std::uint8_t {
    AnyRound,
    Opening,
    AfterAnyRound,
    AfterWin,
    AfterLoss,
    AfterTie,
    AfterRock,  ///< their own, as are the next two
    AfterPaper,
    AfterScissors,
  };
  enum class Response : std::uint8_t {
    Rock,
    Paper,
    Scissors,
    Repeat,
    Change,
    BeatOwn,  ///< throws what beats their own last throw
    LoseToOwn,
    CopyRival,
    BeatRival,
    LoseToRival,
  };

  Cue cue;
  Response response;
  int times;      ///< that the response followed the cue
  int occasions;  ///< on which the cue came up; positive
  int evidence;   ///< against random play, in thousandths of a bit

  int percent() const { return (200 * times + occasions) / (2 * occasions); }
  bool operator==(const Habit&) const = default;
};

/// The habits that random play would hardly ever show, strongest first, and at most one for each cue.
std::vector<Habit> habitsIn(std::span<const Exchange> history);

/// "After a loss you go to Paper 58% of the time."
Message describe(const Habit& habit);

enum class Readability : std::uint8_t { TooFewThrows, Unreadable, Readable };

/// With fewer throws than this, finding no habit says little.
constexpr std::size_t throwsToProveUnreadable = 60;

/// `Readable` exactly when `habitsIn` finds something.
Readability readabilityOf(std::span<const Exchange> history);

}  // namespace srps
