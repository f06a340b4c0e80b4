#include "circuit/bout/bout.h"

#include "circuit/bout/conditions.h"
#include "circuit/bout/round.h"

namespace srps::circuit {

BoutState startBout(const Lineup& lineup, const Baggage& baggage, Dice& dice, Events* events) {
  BoutState state = freshState(lineup);
  Corner& player = state.corners[Seat::Player];
  player.fighter().life = player.fighter().ceiling = baggage.life;
  player.graveyard = baggage.graveyard;
  player.allies = baggage.allies;
  player.hasRevived = baggage.hasRevived;
  Round(lineup, state, &dice, events).open();
  return state;
}

std::optional<Side> pinnedHand(BoutView bout, Seat seat) {
  return traitsOf(bout, seat)[Trait::Pinned] > 0 ? bout.corner(seat).footing.winded : std::nullopt;
}

bool canJoin(BoutView bout, Seat seat) { return bout.kit(seat).knowsHeart && !bout.corner(seat).hasJoined; }

Verdict checkSigns(BoutView bout, Seat seat, Signs signs) {
  if (signs[Side::Left] == signs[Side::Right] && !canJoin(bout, seat))
    return Refusal{msg("Your two hands must differ.")};
  const std::optional<Side> pinned = pinnedHand(bout, seat);
  return require(!pinned || signs[*pinned] == bout.corner(seat).signs[*pinned],
                 msg("That hand is pinned to its sign this round."));
}

std::vector<Signs> legalSigns(BoutView bout, Seat seat) {
  const std::optional<Side> pinned = pinnedHand(bout, seat);
  std::vector<Signs> legal;
  legal.reserve(6);
  for (const Throw left : every<Throw>()) {
    for (const Throw right : every<Throw>()) {
      const Signs signs{{left, right}};
      if (left != right && (!pinned || signs[*pinned] == bout.corner(seat).signs[*pinned]))
        legal.push_back(signs);
    }
  }
  return legal;
}

Signs withSign(Signs signs, Side side, Throw sign) {
  if (signs[other(side)] == sign) signs[other(side)] = signs[side];
  signs[side] = sign;
  return signs;
}

void showSigns(BoutState& state, const Per<Seat, Signs>& signs) {
  for (const Seat seat : every<Seat>()) state.corners[seat].signs = signs[seat];
}

bool canDash(BoutView bout, Seat seat) {
  return !bout.corner(seat).hasDashed && bout.kit(seat).traits[Trait::Dash] > 0;
}

bool canCall(BoutView bout, Seat seat, Call call) {
  for (int ally = 0; ally < mostAllies; ++ally) {
    if (includes(call, ally) && !bout.corner(seat).allies[ally].isReady()) return false;
  }
  return call == Call::Nobody || bout.kit(seat).skills[call] != nullptr;
}

Verdict checkKeep(BoutView bout, Seat seat, Keep keep) {
  if (!canCall(bout, seat, keep.call)) return Refusal{msg("That skill is not ready.")};
  return require(!keep.dashes || canDash(bout, seat), msg("You have no dash left."));
}

void resolveRound(const Lineup& lineup, BoutState& state, const Per<Seat, Keep>& keeps, Dice& dice,
                  Events* events) {
  Round(lineup, state, &dice, events).resolve(keeps);
}

}  // namespace srps::circuit
