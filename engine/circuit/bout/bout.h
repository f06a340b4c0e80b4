#pragma once

#include "circuit/bout/events.h"
#include "core/dice.h"

// The rules of a bout, the same for both seats. Choices that are made unseen are passed in together: whoever
// runs the bout keeps them secret until then.
namespace srps::circuit {

/// What a run has already done to the player.
struct Baggage {
  int life = 1;
  int graveyard = 0;
  std::array<Ally, mostAllies> allies{};
  bool hasRevived = false;
};

/// Everyone else is whole. `events` may be null.
BoutState startBout(const Lineup& lineup, const Baggage& baggage, Dice& dice, Events* events);

/// The hand that must show the sign that it showed last.
std::optional<Side> pinnedHand(BoutView bout, Seat seat);
/// Whether it may declare Heart Hands, by showing one sign on both.
bool canJoin(BoutView bout, Seat seat);
Verdict checkSigns(BoutView bout, Seat seat, Signs signs);
/// Those that differ.
std::vector<Signs> legalSigns(BoutView bout, Seat seat);
/// `signs` with that one on `side`. Picking the other hand's sign swaps them.
Signs withSign(Signs signs, Side side, Throw sign);
void showSigns(BoutState& state, const Per<Seat, Signs>& signs);

bool canDash(BoutView bout, Seat seat);
bool canCall(BoutView bout, Seat seat, Call call);
Verdict checkKeep(BoutView bout, Seat seat, Keep keep);
/// Plays the round out from the reveal: guards, strikes, riders, conditions, fatigue and falls.
void resolveRound(const Lineup& lineup, BoutState& state, const Per<Seat, Keep>& keeps, Dice& dice,
                  Events* events);

}  // namespace srps::circuit
