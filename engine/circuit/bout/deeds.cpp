#include "circuit/bout/conditions.h"
#include "circuit/bout/round.h"

namespace srps::circuit {
namespace {

int strip(Fighter& fighter, int amount) {
  const int red = std::min(fighter.redShield, amount);
  const int blue = std::min(fighter.blueShield, amount);
  fighter.redShield -= red;
  fighter.blueShield -= blue;
  return red + blue;
}

/// Only rings that are waiting are hastened or slowed. Returns `rounds`, if there were any.
int shiftCountdowns(Footing& footing, int rounds) {
  constexpr int longestWait = 99;
  int shifted = 0;
  for (auto& waits : footing.waits.values) {
    for (int& wait : waits) {
      if (wait == 0) continue;
      wait = std::clamp(wait + rounds, 1, longestWait);
      shifted = rounds;
    }
  }
  return shifted;
}

int addTo(int& count, int amount) {
  count = std::min(count + amount, mostAmount);
  return amount;
}

}  // namespace

void Round::perform(const Rule& rule, const Actor& actor) {
  if (!rule.picksOne) {
    for (const Deed& deed : rule.deeds) perform(deed, actor);
  } else if (dice_ != nullptr) {
    perform(rule.deeds[dice_->below(sizeOf(rule.deeds))], actor);
  } else {
    hasAveraged_ = true;
  }
}

void Round::perform(const Deed& deed, const Actor& actor) {
  if (deed.does == Primitive::Strike) return;
  const Seat to = deed.to == Target::Self ? actor.cause.seat : other(actor.cause.seat);
  // The riders of a strike that missed miss too.
  const bool isRider = stage_ == Stage::Riders && actor.isKept;
  if (isRider && deed.to != Target::Self && parts_[to].evasion.value_or(Miss::None) != Miss::None) return;
  if (corner(to).isBeaten() && deed.does != Primitive::Supply) return;

  Working working = scaled(deed, actor);
  const int amount = working.total != 0 || deed.what == Stuff::Charge ? applyTo(to, deed, actor, working) : 0;
  if (amount == 0 || events_ == nullptr) return;
  tell({.kind = deed.does,
        .cause = actor.cause,
        .to = to,
        .fighter = corner(to).front,
        .amount = amount,
        .what = deed.what,
        .condition = deed.does == Primitive::Enter ? &content_.conditions[deed.condition] : nullptr,
        .deed = &deed,
        .working = working});
}

/// Returns how much came of it.
int Round::applyTo(Seat to, const Deed& deed, const Actor& actor, Working& working) {
  Corner& target = corner(to);
  Fighter& fighter = target.fighter();
  const int amount = working.total;
  switch (deed.does) {
    case Primitive::Damage:
      working.overkill = std::max(amount - fighter.life, 0);
      return hurt(to, target.front, amount);
    case Primitive::Heal: return restore(to, deed.what, amount);
    case Primitive::Enter:
      if (deed.to == Target::Crew) afflict(content_, target.awaiting, deed.condition, amount);
      return afflict(content_, target.footing.conditions, deed.condition, amount);
    case Primitive::Draw:
      return target.wins <= content_.tuning.round.paidWins ? addTo(target.draws, amount) : 0;
    case Primitive::Discard:
      return deed.what == Stuff::Shields ? strip(fighter, amount) : wash(content_, target.footing);
    case Primitive::Supply: return supply(deed, actor, amount);
    case Primitive::Countdown: return shiftCountdowns(target.footing, amount);
    case Primitive::Graveyard: return addTo(target.graveyard, amount);
    case Primitive::Fall:
      return std::int64_t{fighter.life} * 100 <= std::int64_t{kit(to).life} * amount
                 ? hurt(to, target.front, fighter.life)
                 : 0;
    default: {
      const int lost = wound(fighter, amount);
      fighter.ceiling -= lost;
      return lost;
    }
  }
}

/// Nothing heals a fighter that has no life left.
int Round::restore(Seat seat, Stuff what, int amount) {
  Fighter& fighter = corner(seat).fighter();
  const auto raise = [&amount](int& value, int most) {
    const int gained = std::clamp(most - value, 0, amount);
    value += gained;
    return gained;
  };
  if (fighter.life == 0) return 0;
  if (what == Stuff::RedShield) return raise(fighter.redShield, kit(seat).traits[Trait::RedShield]);
  if (what == Stuff::BlueShield) return raise(fighter.blueShield, kit(seat).traits[Trait::BlueShield]);
  Part& part = parts_[seat];
  amount = static_cast<int>(std::clamp<std::int64_t>(
      (std::int64_t{amount} * (100 + part.traits[Trait::Mending]) + 50) / 100, 0, mostAmount));
  const int healed = raise(fighter.life, fighter.ceiling);
  part.healed += healed;
  part.overflowed += std::int64_t{amount - healed} * std::max(part.traits[Trait::Overflow], 0);
  return healed;
}

/// A charge takes the place of the ring's last. Gems are in hundredths, the remainder being a chance of one
/// more.
int Round::supply(const Deed& deed, const Actor& actor, int amount) {
  Corner& own = corner(actor.cause.seat);
  if (deed.what == Stuff::Charge) {
    if (actor.cause.knuckle == noKnuckle) return 0;
    return own.footing.charges[*actor.cause.hand][actor.cause.knuckle] = amount;
  }
  const bool isPaid =
      parts_[actor.cause.seat].outcome == Outcome::Win && own.wins <= content_.tuning.round.paidWins;
  if (!isPaid || !lineup_.features[Feature::Gems]) return 0;
  return addTo(own.gems,
               amount / 100 + (dice_ != nullptr && dice_->decides(Chance::percent(amount % 100)) ? 1 : 0));
}

void Round::tell(Event event) {
  if (events_ == nullptr) return;
  event.stage = stage_;
  event.after = corner(event.to).crew[event.fighter];
  events_->push_back(event);
}

}  // namespace srps::circuit
