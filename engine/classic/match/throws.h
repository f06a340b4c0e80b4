#pragma once

#include "classic/match/hooks.h"

// How a seat's throw comes about, and what may then happen to it.
namespace srps {

/// What the seat's own strategy would throw now.
Throw strategyThrow(const Table& table, Seat seat);

/// Takes the seat's pick, and then whatever was waiting to replace it.
void commitThrow(const Table& table, Seat seat, Throw sign);
void changeThrow(const Table& table, Seat seat, Throw sign);

enum class Lock : bool { No, Yes };

/// Makes the victim's throw random: now, or when they pick. A lock also takes away any change or second
/// throw.
void scramble(const Context& cause, Seat victim, Lock lock);

/// Has the victim's strategy pick again, unless their throw has been made random.
void repick(const Context& cause, Seat victim);

/// Gives an NPC that chance of an insight on this throw, unless it has a better one.
void offerInsight(const Context& source, Chance chance);

/// At the reveal: an insight that is turned picks the throw that loses to what it expected.
void turnInsights(const Table& table);

/// At the reveal: an NPC that is acting on a hint which is turned picks the throw that loses to what it said.
void turnHints(const Table& table);

/// Shows the holder a hint about the opponent's pick, and lets them change theirs.
void giveHint(const Context& source, Hint hint);

bool mayChangeThrow(const SeatRound& thisRound);

bool isPuristNow(const SeatState& seat);

}  // namespace srps
