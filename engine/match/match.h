#pragma once

#include <vector>

#include "core/refusal.h"
#include "match/actions.h"
#include "match/table.h"

// The door to a match: list the legal actions, apply one, read the events.
namespace srps {

/// Replaces the table's state with round 1 of a new match.
void startMatch(const Table& table, MatchFormat format, const Per<Seat, Contender>& contenders);

Verdict judge(const MatchState& state, Seat seat, const MatchAction& action);

/// Empty unless it is the seat's turn.
std::vector<MatchAction> legalActions(const MatchState& state, Seat seat);

/// A refused action changes nothing.
Verdict apply(const Table& table, Seat seat, const MatchAction& action);

/// What the seat's own strategy would throw now.
Throw strategyThrow(const Table& table, Seat seat);

}  // namespace srps
