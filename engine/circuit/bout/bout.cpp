#include "circuit/bout/bout.h"

#include "circuit/bout/conditions.h"
#include "circuit/bout/round.h"

namespace srps::circuit {

BoutState startBout(const Lineup& lineup, int life, int graveyard, Dice& dice, Events* events) {
  BoutState state = freshState(lineup);
  Corner& player = state.corners[Seat::Player];
  player.fighter().life = player.fighter().ceiling = life;
  player.graveyard = graveyard;
  Round(lineup, state, &dice, events).open();
  return state;
}

std::optional<Side> pinnedHand(BoutView bout, Seat seat) {
  return traitsOf(bout, seat)[Trait::Pinned] > 0 ? bout.corner(seat).footing.winded : std::nullopt;
}

Verdict checkSigns(BoutView bout, Seat seat, Signs signs) {
  if (signs[Side::Left] == signs[Side::Right]) return Refusal{msg("Your two hands must differ.")};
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

Verdict checkKeep(BoutView bout, Seat seat, Keep keep) {
  return require(!keep.dashes || canDash(bout, seat), msg("You have no dash left."));
}

void resolveRound(const Lineup& lineup, BoutState& state, const Per<Seat, Keep>& keeps, Dice& dice,
                  Events* events) {
  Round(lineup, state, &dice, events).resolve(keeps);
}

}  // namespace srps::circuit
