#include "circuit/bout/round.h"

namespace srps::circuit {

int totalOf(const Working& working) {
  constexpr std::int64_t most = std::int64_t{mostAmount} * 1000;
  std::int64_t thousandths = working.base;
  for (const int percent : working.percents.values) {
    if (percent != 100) thousandths = std::clamp(thousandths * percent / 100, -most, most);
  }
  return static_cast<int>((thousandths + (thousandths < 0 ? -500 : 500)) / 1000);
}

int wound(Fighter& fighter, int amount) {
  const int lost = std::min(amount, fighter.life);
  fighter.life -= lost;
  return lost;
}

int Round::traitOf(const Actor& actor, Trait trait) const {
  return actor.firing != nullptr ? actor.firing->traits[trait] + parts_[actor.cause.seat].traits[trait] : 0;
}

int Round::baseOf(const Deed& deed, const Actor& actor) {
  std::int64_t thousandths = std::int64_t{deed.amount} * 1000;
  for (int die = 0; die < deed.dice; ++die)
    thousandths += dice_ != nullptr ? 1000 * (1 + dice_->below(deed.sides)) : 500 * (1 + deed.sides);
  hasAveraged_ = hasAveraged_ || (deed.dice > 0 && dice_ == nullptr);
  if (deed.of) thousandths = thousandths * valueOf(*deed.of, actor) / 100;
  return static_cast<int>(std::clamp<std::int64_t>(thousandths, -1000LL * mostAmount, 1000LL * mostAmount));
}

/// The steps that every deed takes.
Working Round::scaled(const Deed& deed, const Actor& actor) {
  Working working{baseOf(deed, actor)};
  if (!deed.isFlat) working.percents[Factor::Level] = actor.levelPercent;
  if (!deed.isFlat && !deed.isAnEcho()) {
    working.percents[Factor::Power] = std::max(100 + traitOf(actor, Trait::Power), 0);
    working.percents[Factor::Stance] = actor.stancePercent;
  }
  if (deed.does != Primitive::Strike) working.total = totalOf(working);
  return working;
}

int Round::critPercentOf(const Actor& actor) {
  const RoundTuning& tuning = content_.tuning.round;
  const int ofSpeed = actor.firing->colour == RingColour::Red ? std::max(traitOf(actor, Trait::Speed), 0) : 0;
  const int chance =
      std::clamp(traitOf(actor, Trait::Crit) + ofSpeed * tuning.speedToCritPercent / 100, 0, 100);
  if (dice_ != nullptr) return dice_->decides(Chance::percent(chance)) ? tuning.critPercent : 100;
  hasAveraged_ = hasAveraged_ || (chance > 0 && chance < 100);
  return 100 + (tuning.critPercent - 100) * chance / 100;
}

/// The steps of a hit that do not depend on whom it hits.
Working Round::aimed(const Deed& deed, const Actor& actor) {
  const RoundTuning& tuning = content_.tuning.round;
  const Seat seat = actor.cause.seat;
  Working working = scaled(deed, actor);
  if (working.base == 0) return working;
  working.percents[Factor::Crit] = critPercentOf(actor);
  if (const std::optional<Element> element = actor.firing->element; element && lineup_.favoured) {
    if (element == lineup_.favoured) working.percents[Factor::World] += tuning.worldPercent;
    if (oppositeOf(*element) == lineup_.favoured) working.percents[Factor::World] -= tuning.worldPercent;
  }
  if (actor.isKept) {
    working.percents[Factor::Force] = std::max(100 + traitOf(actor, Trait::Force), 0);
    if (actor.cause.hand == corner(seat).footing.winded)
      working.percents[Factor::Winded] = std::min(tuning.windedPercent + traitOf(actor, Trait::Stamina), 100);
  }
  return working;
}

Working Round::against(Working working, const Actor& actor, int fighter) const {
  if (const std::optional<Element> element = actor.firing->element) {
    const int resistance = lineup_.crews[other(actor.cause.seat)][fighter].resistances[*element];
    working.percents[Factor::Resistance] -=
        traitOf(actor, Trait::Ether) > 0 ? std::min(resistance, 0) : resistance;
  }
  if (working.percents[Factor::Resistance] == 0) working.miss = Miss::Immune;
  working.total =
      working.percents[Factor::Resistance] > 0 && working.base > 0 ? std::max(totalOf(working), 1) : 0;
  return working;
}

int Round::guardTraitOf(Seat seat, Trait trait) const {
  const Part& part = parts_[seat];
  const bool guards = part.guard().plan != nullptr && part.guard().role == Role::PulledBack;
  return std::max(part.traits[trait] + (guards ? part.guard().plan->traits[trait] : 0), 0);
}

/// One roll settles all of a round's hits. Without dice, they are each lessened by its chance.
Miss Round::evasionOf(Seat seat, Working& working) {
  std::optional<Miss>& evasion = parts_[seat].evasion;
  if (evasion) return *evasion;
  const int chance = std::min(guardTraitOf(seat, Trait::Dodge), content_.tuning.round.mostDodge);
  if (dice_ != nullptr)
    return *(evasion = dice_->decides(Chance::percent(chance)) ? Miss::Dodged : Miss::None);
  hasAveraged_ = hasAveraged_ || chance > 0;
  working.percents[Factor::Dodge] -= chance;
  return Miss::None;
}

/// As `wound`, but a clutch leaves the fighter at the front its last life.
int Round::hurt(Seat seat, int fighter, int amount) {
  Fighter& target = corner(seat).crew[fighter];
  const bool clutches = parts_[seat].traits[Trait::Clutch] > 0 && fighter == corner(seat).front;
  return wound(target, clutches ? std::clamp(target.life - 1, 0, amount) : amount);
}

void Round::hit(const Deed& deed, const Actor& actor) {
  const Seat to = other(actor.cause.seat);
  Working working = aimed(deed, actor);
  if (working.base == 0) return;
  working.miss = evasionOf(to, working);
  land(working, deed, actor, corner(to).front);
  working.percents[Factor::Spread] = std::min(traitOf(actor, Trait::Spread), 100);
  if (working.percents[Factor::Spread] <= 0 || working.miss != Miss::None) return;
  for (int behind = corner(to).front + 1; behind < sizeOf(lineup_.crews[to]); ++behind) {
    if (corner(to).crew[behind].life > 0) land(working, deed, actor, behind);
  }
}

/// Armour, then the shield of the hit's colour, then life.
void Round::land(Working working, const Deed& deed, const Actor& actor, int fighter) {
  const Seat to = other(actor.cause.seat);
  const bool isFront = fighter == corner(to).front;
  Fighter& target = corner(to).crew[fighter];
  working = against(working, actor, fighter);
  const bool lands = working.miss == Miss::None;
  if (isFront && lands) working.blocked = std::min(guardTraitOf(to, Trait::Armour), working.total - 1);

  const int through = lands ? working.total - working.blocked : 0;
  const int piercing = (through * std::clamp(traitOf(actor, Trait::Pierce), 0, 100) + 50) / 100;
  int& shield = actor.firing->colour == RingColour::Red ? target.redShield : target.blueShield;
  working.shielded = std::min(shield, through - piercing);
  shield -= working.shielded;
  const int lost = hurt(to, fighter, through - working.shielded);
  if (working.miss == Miss::Taunted)
    parts_[to].shouldered = std::min(parts_[to].shouldered + working.total, mostAmount);
  working.overkill = through - working.shielded - lost;

  Part& own = parts_[actor.cause.seat];
  own.leeched += lost * std::clamp(traitOf(actor, Trait::Leech), 0, 100);
  if (isFront) {
    own.dealt += working.shielded + lost;
    parts_[to].taken += working.shielded + lost;
  }
  if (events_ == nullptr) return;
  tell({.cause = actor.cause,
        .to = to,
        .fighter = fighter,
        .amount = lost,
        .colour = actor.firing->colour,
        .deed = &deed,
        .working = working});
}

}  // namespace srps::circuit
