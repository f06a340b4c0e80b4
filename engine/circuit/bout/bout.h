#pragma once

#include "circuit/bout/events.h"
#include "core/dice.h"

// The rules of a bout, the same for both seats. Choices that are made unseen are passed in together: whoever
// runs the bout keeps them secret until then.
namespace srps::circuit {

/// Each crew is whole, but for the life and graveyard that the player brings. `events` may be null.
BoutState startBout(const Lineup& lineup, int life, int graveyard, Dice& dice, Events* events);

/// The hand that must show the sign that it showed last.
std::optional<Side> pinnedHand(BoutView bout, Seat seat);
Verdict checkSigns(BoutView bout, Seat seat, Signs signs);
std::vector<Signs> legalSigns(BoutView bout, Seat seat);
/// `signs` with that one on `side`. Picking the other hand's sign swaps them.
Signs withSign(Signs signs, Side side, Throw sign);
void showSigns(BoutState& state, const Per<Seat, Signs>& signs);

bool canDash(BoutView bout, Seat seat);
Verdict checkKeep(BoutView bout, Seat seat, Keep keep);
/// Plays the round out from the reveal: guards, strikes, riders, conditions, fatigue and falls.
void resolveRound(const Lineup& lineup, BoutState& state, const Per<Seat, Keep>& keeps, Dice& dice,
                  Events* events);

}  // namespace srps::circuit
