#include "classic/sim/expert/position.h"

#include "classic/match/hooks.h"

namespace srps::expert {
namespace {

void scramble(Position& position, Seat victim) {
  position.sides[victim].locked = true;
  if (victim == Seat::A) {
    position.drawsByLot = true;
  } else {
    position.rivalPick = evenSpread;
    position.insightShare = 0;
  }
}

void declare(Declared& declared, const Effect& skill, double chance) {
  if (skill.hooks->role == Role::Gambles) declared.gamble = chance;
  if (skill.hooks->role == Role::Rescues) declared.rescue = chance;
  if (skill.hooks->role == Role::BreaksTies) declared.breaksTie = chance;
  if (skill.blocks == Tag::Luck) declared.blocksLuck = chance;
  declared.cancels |= skill.blocks == Tag::Active;
  declared.reversesTie |= skill.turns == Tag::TieAlteration;
  declared.turnsInsight |= skill.turns == Tag::Read;
}

Declared workingSkillOf(const Position& position, Seat seat) {
  return position.sides[opposite(seat)].declared.cancels ? Declared() : position.sides[seat].declared;
}

/// What a loss and a win are worth once rescues and replays have had their chance.
Stakes afterSecondChances(const Position& position, const Per<Seat, Declared>& skills) {
  Stakes stakes = position.stakes;
  const double tie = stakes[Outcome::Tie];
  for (const Seat seat : every<Seat>()) {
    double& defeat = stakes[outcomeFor(Seat::A, opposite(seat))];
    defeat = position.sides[seat].replays ? tie : defeat + (tie - defeat) * skills[seat].rescue;
  }
  return stakes;
}

double valueOfATie(const Position& position, const Per<Seat, Declared>& skills) {
  Per<Seat, double> takes;
  for (const Seat seat : every<Seat>()) {
    const Seat other = opposite(seat);
    const double tries = skills[seat].breaksTie > 0 ? skills[seat].breaksTie : position.sides[seat].breaksTie;
    double& taker = takes[skills[other].reversesTie ? other : seat];
    taker += (1 - taker) * tries * (1 - position.sides[other].blocksTie);
  }
  const Stakes stakes = afterSecondChances(position, {});
  const double both = takes[Seat::A] * takes[Seat::B];
  const double wins = takes[Seat::A] - both * (skills[Seat::A].breaksTie > 0 ? 0 : 0.5);
  const double loses = takes[Seat::B] - both * (skills[Seat::A].breaksTie > 0 ? 1 : 0.5);
  return wins * stakes[Outcome::Win] + loses * stakes[Outcome::Loss] +
         (1 - wins - loses) * stakes[Outcome::Tie];
}

/// Empty if the throws decide the round.
std::optional<double> valueWithoutThrows(const Position& position, const Per<Seat, Declared>& skills) {
  const Side& own = position.sides[Seat::A];
  const Side& rival = position.sides[Seat::B];
  const Stakes& plain = position.stakes;
  if (own.throwsForTheMatch || rival.throwsForTheMatch) {
    return ((own.throwsForTheMatch ? 1 : plain[Outcome::Win]) + plain[Outcome::Tie] +
            (rival.throwsForTheMatch ? 0 : plain[Outcome::Loss])) /
           3;
  }
  if (own.forcesWin && rival.forcesWin) return plain[Outcome::Tie];
  if (own.forcesWin || rival.forcesWin) return plain[own.forcesWin ? Outcome::Win : Outcome::Loss];
  if (!skills[Seat::A].gamble && !skills[Seat::B].gamble) return std::nullopt;

  const auto success = [&](Seat seat) {
    const Seat other = opposite(seat);
    return *skills[seat].gamble * (1 - skills[other].blocksLuck) * (1 - position.sides[other].blocksLuck);
  };
  const double mine = skills[Seat::A].gamble ? success(Seat::A) : 1 - success(Seat::B);
  const double theirs = skills[Seat::B].gamble ? success(Seat::B) : 1 - mine;
  const bool both = skills[Seat::A].gamble && skills[Seat::B].gamble;
  const double wins = both ? mine * (1 - theirs) : mine;
  const double loses = both ? theirs * (1 - mine) : theirs;
  const Stakes stakes = afterSecondChances(position, skills);
  return wins * stakes[Outcome::Win] + loses * stakes[Outcome::Loss] +
         (1 - wins - loses) * stakes[Outcome::Tie];
}

/// A side's throw, and any that count beside it.
struct Hand {
  Throw sign;
  std::optional<Throw> second{};
  std::optional<Throw> kept{};  ///< counts only if it wins

  bool hasExtras() const { return second || kept; }
  Outcome against(Throw opposing) const {
    if (kept && outcomeOf(*kept, opposing) == Outcome::Win) return Outcome::Win;
    return std::max(outcomeOf(sign, opposing), outcomeOf(second.value_or(sign), opposing));
  }
};

Outcome outcomeOf(const Hand& own, const Hand& rival) {
  if (!rival.hasExtras()) return own.against(rival.sign);
  if (own.hasExtras()) return srps::outcomeOf(own.sign, rival.sign);
  return static_cast<Outcome>(2 - static_cast<int>(rival.against(own.sign)));
}

double valueOfHand(const Position& position, const Stakes& stakes, const Hand& own, Throw firstPick) {
  const Side& side = position.sides[Seat::B];
  double value = 0;
  for (const Throw picked : every<Throw>()) {
    const Spread finalThrow = finalThrowOf(position, picked, firstPick);
    for (const Throw sign : every<Throw>()) {
      const double chance = position.rivalPick[picked] * finalThrow[sign];
      if (chance == 0) continue;
      Hand rival{sign};
      if (side.keepsFirstPick && sign != picked) rival.kept = picked;
      if (!side.addsThrow || side.locked) {
        value += chance * stakes[outcomeOf(own, rival)];
        continue;
      }
      for (const Throw second : {counterTo(sign), victimOf(sign)}) {
        rival.second = second;
        value += chance / 2 * stakes[outcomeOf(own, rival)];
      }
    }
  }
  return value;
}

/// `sign` with the best second throw, if there is one to choose.
Play playOf(const Position& position, Stakes stakes, Throw sign) {
  const Side& side = position.sides[Seat::A];
  const Throw firstPick = position.firstPick.value_or(sign);
  Hand hand{sign};
  if (sign != firstPick) stakes[Outcome::Win] += position.changeBonus;
  if (side.keepsFirstPick && sign != firstPick) hand.kept = firstPick;
  if (!side.addsThrow || side.locked)
    return {sign, counterTo(sign), valueOfHand(position, stakes, hand, firstPick)};

  Play best{.value = -1};
  for (const Throw second : {counterTo(sign), victimOf(sign)}) {
    // Changing to one's second throw swaps the two.
    const std::optional<Throw> fixed = position.secondThrow == sign ? position.pick : position.secondThrow;
    if (fixed && fixed != second) continue;
    hand.second = second;
    const double value = valueOfHand(position, stakes, hand, firstPick);
    if (value > best.value) best = {sign, second, value};
  }
  return best;
}

}  // namespace

void bringIn(Position& position, Seat holder, const Effect& effect, double chance) {
  Side& side = position.sides[holder];
  if (effect.isSkill()) {
    declare(side.declared, effect, chance);
    return;
  }
  const Role role = effect.hooks->role;
  side.forcesWin |= role == Role::ForcesWin;
  side.throwsForTheMatch |= role == Role::EndsMatch;
  side.addsThrow |= role == Role::AddsThrow;
  side.keepsFirstPick |= role == Role::KeepsFirstPick;
  side.replays |= role == Role::Replays;
  if (holder == Seat::A && (role == Role::AllowsChange || role == Role::KeepsFirstPick))
    position.mayChange = true;
  if (holder == Seat::B && role == Role::KeepsFirstPick) position.rivalDodges = 1;

  const std::string_view behaviour = effect.behaviour;
  if (behaviour == "cookie" || behaviour == "pandora") scramble(position, holder);
  if (behaviour == "dizzy" || behaviour == "pandora") scramble(position, opposite(holder));
}

Spread finalThrowOf(const Position& position, Throw picked, Throw ownFirstPick) {
  const Spread kept = peakAt(picked);
  if (position.sides[Seat::B].locked) return kept;
  const Spread heeded = peakAt(position.turnsHint ? victimOf(ownFirstPick) : counterTo(ownFirstPick),
                               position.rivalHintAccuracy);
  return mixed(mixed(kept, heeded, position.rivalHeeds), peakAt(picked, 0), position.rivalDodges);
}

Play bestPlay(const Position& given, Throw preferred) {
  const Per<Seat, Declared> skills{{workingSkillOf(given, Seat::A), workingSkillOf(given, Seat::B)}};
  const Throw current = given.pick.value_or(preferred);
  if (const std::optional<double> value = valueWithoutThrows(given, skills))
    return {current, counterTo(current), *value};

  Position position = given;
  if (skills[Seat::A].turnsInsight) {
    position.turnsHint = true;
    const double turned = position.rivalPick[position.insightThrow] * position.insightShare;
    position.rivalPick[position.insightThrow] -= turned;
    position.rivalPick[counterTo(position.insightThrow)] += turned;
  }
  Stakes stakes = afterSecondChances(position, skills);
  stakes[Outcome::Tie] = valueOfATie(position, skills);

  if (position.drawsByLot) {
    position.firstPick.reset();
    double value = 0;
    for (const Throw sign : every<Throw>()) value += playOf(position, stakes, sign).value / 3;
    return {current, counterTo(current), value};
  }
  Play best = playOf(position, stakes, current);
  if (position.pick && (!position.mayChange || position.sides[Seat::A].locked)) return best;
  for (const Throw sign : {counterTo(current), victimOf(current)}) {
    const Play play = playOf(position, stakes, sign);
    if (play.value > best.value + 1e-9) best = play;
  }
  return best;
}

double valueWithHint(Position position, double accuracy) {
  const Spread before = position.rivalPick;
  position.mayChange = true;
  double value = 0;
  for (const Throw named : every<Throw>()) {
    const Spread joint = times(before, peakAt(named, accuracy));
    position.rivalPick = normalised(joint);
    value += sumOf(joint) * bestPlay(position).value;
  }
  return value;
}

}  // namespace srps::expert
