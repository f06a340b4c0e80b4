#include "circuit/bout/preview.h"

#include "circuit/bout/round.h"

namespace srps::circuit {
namespace {

int vigourOf(const Corner& corner) {
  int total = 0;
  for (const Fighter& fighter : corner.crew) total += fighter.life + fighter.redShield + fighter.blueShield;
  return total;
}

}  // namespace

Per<Side, Per<Throw, int>> strikesOf(BoutView bout, Seat seat) {
  BoutState state = bout.state;
  Round round(bout.lineup, state, nullptr, nullptr);
  Per<Side, Per<Throw, int>> strikes;
  for (const Side side : every<Side>()) {
    for (const Throw sign : every<Throw>())
      strikes[side][sign] = round.appraiseStrike(seat, side, bout.kit(seat).plans[side][sign]);
  }
  return strikes;
}

Estimate strikeOf(BoutView bout, Seat seat, Side side, Throw sign, Events* events) {
  BoutState state = bout.state;
  Round round(bout.lineup, state, nullptr, events);
  const int amount = round.appraiseStrike(seat, side, bout.kit(seat).plans[side][sign]);
  return {amount, !round.hasAveraged()};
}

int guardOf(BoutView bout, Seat seat, Side side, Throw sign, Events* events) {
  BoutState state = bout.state;
  return Round(bout.lineup, state, nullptr, events)
      .appraiseGuard(seat, side, bout.kit(seat).plans[side][sign]);
}

Cell cellOf(BoutView bout, Seat seat, Keep own, Side opposing, Events* events) {
  Per<Seat, Keep> keeps;
  keeps[seat] = own;
  keeps[other(seat)] = {opposing};
  BoutState after = bout.state;
  Round round(bout.lineup, after, nullptr, events);
  round.resolve(keeps);
  const auto lostBy = [&](Seat each) { return vigourOf(bout.corner(each)) - vigourOf(after.corners[each]); };
  const auto falls = [&](Seat each) { return after.corners[each].crew[bout.corner(each).front].hasFallen; };
  return {outcomeOf(bout.corner(seat).signs[own.hand], bout.corner(other(seat)).signs[opposing]),
          lostBy(other(seat)),
          lostBy(seat),
          bout.corner(seat).fighter().life - after.corners[seat].crew[bout.corner(seat).front].life,
          falls(other(seat)),
          falls(seat),
          !round.hasAveraged()};
}

Table tableOf(BoutView bout, Seat seat, bool dashes) {
  Table table;
  for (const Side own : every<Side>()) {
    for (const Side opposing : every<Side>())
      table[own][opposing] = cellOf(bout, seat, {own, dashes}, opposing);
  }
  return table;
}

Sparring::Sparring(const Arena& arena, const Hands& hands, const Ability* relic, int graveyard)
    : lineup_{{arena.content, arena.features}} {
  lineup_.crews[Seat::Player].push_back(kitOf(arena, hands, relic));
  lineup_.crews[Seat::Foe].emplace_back();
  state_ = freshState(lineup_);
  state_.corners[Seat::Player].graveyard = graveyard;
}

int Sparring::totalPower() const {
  int total = 0;
  for (const Side side : every<Side>()) {
    for (const Throw sign : every<Throw>())
      total += strikeOf(view(), Seat::Player, side, sign).amount + guardOf(view(), Seat::Player, side, sign);
  }
  return total;
}

int Sparring::powerWith(Side side, const Hand& hand) {
  Round round(lineup_, state_, nullptr, nullptr);
  int total = 0;
  for (const Throw sign : every<Throw>()) {
    const Plan plan = planOf(*lineup_.content, lineup_.features, hand, sign);
    total += round.appraiseStrike(Seat::Player, side, plan) + round.appraiseGuard(Seat::Player, side, plan);
  }
  return total;
}

}  // namespace srps::circuit
