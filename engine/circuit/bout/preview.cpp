#include "circuit/bout/preview.h"

#include "circuit/bout/round.h"

namespace srps::circuit {
namespace {

/// One in which no Mirror works, and nothing that is kept for the first.
constexpr int ordinaryRound = 2;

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
      strikes[side][sign] = round.appraiseStrike(seat, side, bout.plan(seat, side, sign));
  }
  return strikes;
}

Estimate strikeOf(BoutView bout, Seat seat, Side side, Throw sign, Events* events) {
  BoutState state = bout.state;
  Round round(bout.lineup, state, nullptr, events);
  int amount = round.appraiseStrike(seat, side, bout.plan(seat, side, sign));
  if (bout.corner(seat).isJoined())
    amount += round.appraiseStrike(seat, other(side), bout.plan(seat, other(side), sign));
  return {amount, !round.hasAveraged()};
}

int guardOf(BoutView bout, Seat seat, Side side, Throw sign, Events* events) {
  if (bout.corner(seat).isJoined()) return 0;
  BoutState state = bout.state;
  return Round(bout.lineup, state, nullptr, events).appraiseGuard(seat, side, bout.plan(seat, side, sign));
}

Cell cellOf(BoutView bout, Seat seat, Keep own, Side opposing, Events* events) {
  Per<Seat, Keep> keeps;
  keeps[seat] = own;
  keeps[other(seat)] = {opposing};
  BoutState after = bout.state;
  Round round(bout.lineup, after, nullptr, events);
  round.resolve(keeps);
  const auto revives = [&](Seat each) {
    return after.corners[each].hasRevived && !bout.corner(each).hasRevived;
  };
  const auto frontAfter = [&](Seat each) { return after.corners[each].crew[bout.corner(each).front]; };
  // A revival is no gain.
  const auto regained = [&](Seat each) { return revives(each) ? frontAfter(each).life : 0; };
  const auto lostBy = [&](Seat each) {
    return vigourOf(bout.corner(each)) - vigourOf(after.corners[each]) + regained(each);
  };
  return {outcomeOf(bout.corner(seat).signs[own.hand], bout.corner(other(seat)).signs[opposing]),
          lostBy(other(seat)),
          lostBy(seat),
          bout.corner(seat).fighter().life - frontAfter(seat).life + regained(seat),
          frontAfter(other(seat)).hasFallen,
          frontAfter(seat).hasFallen || revives(seat),
          !round.hasAveraged()};
}

Table tableOf(BoutView bout, Seat seat, Keep with) {
  Table table;
  for (const Side own : every<Side>()) {
    with.hand = own;
    for (const Side opposing : every<Side>()) table[own][opposing] = cellOf(bout, seat, with, opposing);
  }
  return table;
}

Sparring::Sparring(const Rules& rules, Outfit outfit, int graveyard) : lineup_{{rules}} {
  lineup_.crews[Seat::Player].push_back(kitOf(rules, std::move(outfit)));
  lineup_.crews[Seat::Foe].emplace_back();
  state_ = freshState(lineup_);
  state_.corners[Seat::Player].graveyard = graveyard;
  state_.round = ordinaryRound;
}

int Sparring::totalPower() const {
  int total = 0;
  for (const Side side : every<Side>()) {
    for (const Throw sign : every<Throw>())
      total += strikeOf(view(), Seat::Player, side, sign).amount + guardOf(view(), Seat::Player, side, sign);
  }
  return total;
}

}  // namespace srps::circuit
