#include <utility>

#include "circuit/bout/conditions.h"
#include "circuit/bout/round.h"

namespace srps::circuit {

void Round::spill(Seat seat) {
  const Seat to = other(seat);
  const int amount =
      static_cast<int>(std::min<std::int64_t>((parts_[seat].overflowed + 50) / 100, mostAmount));
  if (const int lost = hurt(to, corner(to).front, amount); lost > 0)
    tell({.kind = Primitive::Damage, .cause = {seat}, .to = to, .fighter = corner(to).front, .amount = lost});
}

/// Whoever was called shares what the fighter took, and then waits.
void Round::settleCall(Seat seat, Call call) {
  const Part& part = parts_[seat];
  for (int index = 0; index < mostAllies; ++index) {
    if (!includes(call, index)) continue;
    Ally& ally = corner(seat).allies[index];
    const int lost =
        std::min(ally.life, part.shouldered + part.taken * content_.tuning.round.crewShare / 100);
    ally = {ally.life - lost, content_.skills[content_.mates[kit(seat).mates[index]].skill].countdown};
    if (lost > 0)
      tell({.kind = Primitive::Damage,
            .cause = {other(seat)},
            .to = seat,
            .fighter = corner(seat).front,
            .amount = lost,
            .ally = index});
  }
}

/// It takes from the whole crew, and from what healing can give back.
void Round::tire(Seat seat) {
  const RoundTuning& tuning = content_.tuning.round;
  const int percent = (state_.round - tuning.fatigueFrom + 1) * tuning.fatiguePercent;
  if (percent <= 0) return;
  for (int index = corner(seat).front; index < sizeOf(lineup_.crews[seat]); ++index) {
    Fighter& fighter = corner(seat).crew[index];
    const int lost = wound(fighter, (lineup_.crews[seat][index].life * percent + 99) / 100);
    fighter.ceiling -= lost;
    if (lost > 0)
      tell({.kind = Primitive::Fatigue, .cause = {seat}, .to = seat, .fighter = index, .amount = lost});
  }
  trigger(seat, Primitive::Fatigue);
}

void Round::moveOn(Seat seat, const Per<Seat, Keep>& keeps) {
  Corner& own = corner(seat);
  const Throw sign = own.signs[keeps[seat].hand];
  own.lastKept = sign;
  ++own.kept[sign];
  own.hasDashed = own.hasDashed || keeps[seat].dashes;
  own.hasJoined = own.hasJoined || own.isJoined();
  for (Ally& ally : own.allies) ally.wait = std::max(ally.wait - 1, 0);
  own.footing.winded = keeps[seat].hand;
  if (parts_[seat].taken > 0 && parts_[seat].outcome != Outcome::Win)
    own.footing.lastHurtBy = corner(other(seat)).signs[keeps[other(seat)].hand];
  for (auto& waits : own.footing.waits.values) {
    for (int& wait : waits) wait = std::max(wait - 1, 0);
  }
  age(own.footing);
}

void Round::revive(Seat seat) {
  Corner& own = corner(seat);
  const int percent = std::min(kit(seat).traits[Trait::Revive], content_.tuning.round.mostRevival);
  if (!own.isBeaten() || own.fighter().hasFallen || percent <= 0 || std::exchange(own.hasRevived, true))
    return;
  Fighter& fighter = own.fighter();
  fighter.life = (kit(seat).life * percent + 99) / 100;
  fighter.ceiling = std::max(fighter.ceiling, fighter.life);
  wash(content_, own.footing);
  tell({.kind = Primitive::Graveyard,
        .cause = {seat},
        .to = seat,
        .fighter = own.front,
        .amount = fighter.life});
}

/// Returns how many of the seat's crew have just fallen.
int Round::noteFalls(Seat seat) {
  int falls = 0;
  for (int index = 0; index < sizeOf(lineup_.crews[seat]); ++index) {
    Fighter& fighter = corner(seat).crew[index];
    if (fighter.life > 0 || std::exchange(fighter.hasFallen, true)) continue;
    ++falls;
    tell({.kind = Primitive::Fall, .cause = {other(seat)}, .to = seat, .fighter = index});
  }
  corner(other(seat)).graveyard += falls;
  return falls;
}

/// A rule on a fall or an entrance may fell someone else, so it goes round until nobody does.
void Round::settleFalls() {
  for (bool hasFallen = true; std::exchange(hasFallen, false);) {
    for (const Seat seat : seats_) {
      revive(seat);
      const int falls = noteFalls(seat);
      if (falls == 0) continue;
      hasFallen = true;
      stepUp(seat);
      for (int fall = 0; fall < falls; ++fall) trigger(other(seat), Primitive::Fall);
    }
  }
}

/// The next of the crew takes the place of one that fell. The hand that it took over from does no more.
void Round::stepUp(Seat seat) {
  Corner& own = corner(seat);
  if (!own.isBeaten()) return;
  while (own.isBeaten() && own.front + 1 < sizeOf(lineup_.crews[seat])) ++own.front;
  parts_[seat].arms = {};
  if (own.isBeaten()) return;
  own.footing = {};
  own.footing.conditions = own.awaiting;
  tell({.kind = Primitive::Enter, .cause = {seat}, .to = seat, .fighter = own.front});
  triggerOwn(seat, Primitive::Enter);
}

}  // namespace srps::circuit
