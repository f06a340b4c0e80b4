#include "classic/match/resolution.h"

#include "classic/match/activation.h"
#include "classic/match/counters.h"
#include "classic/match/in_force.h"
#include "classic/match/letdowns.h"
#include "classic/match/throws.h"

namespace srps {
namespace {

using Winner = std::optional<Seat>;

Winner winnerOf(const Per<Seat, Throw>& throws) {
  const Outcome outcome = outcomeOf(throws[Seat::A], throws[Seat::B]);
  if (outcome == Outcome::Tie) return std::nullopt;
  return outcome == Outcome::Win ? Seat::A : Seat::B;
}

/// Whoever has the higher number; equals cancel.
Winner higherOf(const Per<Seat, int>& claims) {
  if (claims[Seat::A] == claims[Seat::B]) return std::nullopt;
  return claims[Seat::A] > claims[Seat::B] ? Seat::A : Seat::B;
}

bool rollAndReport(const Context& effect) {
  const Odds odds = oddsOf(effect);
  const bool worked = effect.table.dice.decides(odds.value);
  effect.emit(EffectFired{effect.seat, worked ? Result::Worked : Result::Failed, odds});
  return worked;
}

void reportAttempt(const Context& attempt, bool worked) {
  if (!isStolen(attempt)) runHooks(attempt.table, attempt.seat, &Hooks::attempted, attempt.id, worked);
}

/// What each seat has that takes the place of the throws.
using Claimants = Per<Seat, std::optional<EffectId>>;

std::optional<Claimants> claimantsIn(const Table& table, Role role) {
  const Claimants claimants{{inRole(table, Seat::A, role), inRole(table, Seat::B, role)}};
  return claimants[Seat::A] || claimants[Seat::B] ? std::optional(claimants) : std::nullopt;
}

/// Seat A's effect and seat B's have met, and neither counts.
void reportStandOff(const Table& table, EffectId first, EffectId second, Letdown why) {
  table.emit({CameToNothing{Seat::A, why, second}, Audience::Both, first});
}

int forceWin(const Context& effect) {
  if (!inRole(effect.table, opposite(effect.seat), Role::ForcesWin)) effect.announce();
  return 1;
}

int gamble(const Context& effect) {
  const bool worked = (isStolen(effect) || !isBlocked(effect, Tag::Luck)) && rollAndReport(effect);
  reportAttempt(effect, worked);
  return worked ? 1 : -1;
}

/// Throws that fit a result which they did not decide. Whoever left it to an effect is shown throwing to
/// match.
ThrowsRevealed throwsForShow(Per<Seat, Throw> picks, const Per<Seat, int>& claims) {
  const Seat claimant = claims[Seat::A] != 0 ? Seat::A : Seat::B;
  while (winnerOf(picks) != higherOf(claims)) picks[claimant] = counterTo(picks[claimant]);
  return {picks, true};
}

/// Has each claimant make its claim, and then reveals throws to fit.
template <class Claim>
Resolution settleClaims(const Table& table, const Claimants& claimants, Per<Seat, Throw> picks, Claim claim) {
  Per<Seat, int> claims;
  for (const Seat seat : every<Seat>()) {
    if (claimants[seat]) claims[seat] = claim(Context(table, seat, *claimants[seat]));
  }
  if (!higherOf(claims)) reportStandOff(table, *claimants[Seat::A], *claimants[Seat::B], Letdown::Cancelled);
  const Resolution result{throwsForShow(picks, claims), higherOf(claims)};
  table.emit({result.reveal});
  return result;
}

struct ExtraThrow {
  Throw sign;
  EffectId source;
  Outcome countsFrom;
};

std::vector<ExtraThrow> extraThrowsOf(const Table& table, Seat seat) {
  const SeatRound& thisRound = table[seat].thisRound;
  std::vector<ExtraThrow> extras;
  if (thisRound.locked) return extras;
  if (thisRound.secondThrow) {
    if (const auto adder = inRole(table, seat, Role::AddsThrow))
      extras.push_back({*thisRound.secondThrow, *adder, Outcome::Tie});
  }
  if (thisRound.firstPick && thisRound.firstPick != thisRound.pick) {
    if (const auto keeper = inRole(table, seat, Role::KeepsFirstPick))
      extras.push_back({*thisRound.firstPick, *keeper, Outcome::Win});
  }
  return extras;
}

/// A seat with more than one throw plays its best, unless both have more than one.
Resolution settleThrows(const Table& table, Per<Seat, Throw> throws) {
  const Per<Seat, std::vector<ExtraThrow>> extras{
      {extraThrowsOf(table, Seat::A), extraThrowsOf(table, Seat::B)}};
  Per<Seat, std::optional<EffectId>> counted;
  for (const Seat seat : every<Seat>()) {
    if (!extras[opposite(seat)].empty()) continue;
    for (const ExtraThrow& extra : extras[seat]) {
      const Outcome outcome = outcomeOf(extra.sign, throws[opposite(seat)]);
      if (outcome < extra.countsFrom || outcome <= outcomeOf(throws[seat], throws[opposite(seat)])) continue;
      throws[seat] = extra.sign;
      counted[seat] = extra.source;
    }
  }

  table.emit({ThrowsRevealed{throws}});
  explainHints(table, throws);
  for (const Seat seat : every<Seat>()) {
    if (counted[seat]) Context(table, seat, *counted[seat]).announce();
  }
  if (!extras[Seat::B].empty()) {
    for (const ExtraThrow& extra : extras[Seat::A])
      reportStandOff(table, extra.source, extras[Seat::B].front().source, Letdown::BothHadTwo);
  }
  return {{throws}, winnerOf(throws)};
}

bool isDeclared(const Query& skill) {
  return skill.own().thisRound.active == skill.id || skill.own().thisRound.stolen == skill.id;
}

/// A seat makes one attempt: with its declared skill, else with its best passive.
std::optional<EffectId> tieBreakerOf(const Table& table, Seat seat) {
  std::optional<EffectId> best;
  Chance bestChance;
  for (const EffectId id :
       InForce(table.content, table.state, seat, table.content.index.inRole[Role::BreaksTies])) {
    const Context effect(table, seat, id);
    if (effect.effect().hooks->role != Role::BreaksTies) continue;
    if (isDeclared(effect)) return id;
    if (const Chance chance = oddsOf(effect).value; chance > bestChance) {
      best = id;
      bestChance = chance;
    }
  }
  return best;
}

/// Of the conversions that got through, only the winner's is said to have worked.
void reportConversions(const Table& table, const Claimants& breakers,
                       const Per<Seat, std::optional<Odds>>& converted, Winner winner) {
  if (!winner) {
    if (converted[Seat::A] && converted[Seat::B])
      reportStandOff(table, *breakers[Seat::A], *breakers[Seat::B], Letdown::Cancelled);
    return;
  }
  const Seat loser = opposite(*winner);
  if (converted[loser])
    Context(table, loser, *breakers[loser]).emit(CameToNothing{loser, Letdown::Outranked, breakers[*winner]});
  if (converted[*winner])
    Context(table, *winner, *breakers[*winner])
        .emit(EffectFired{*winner, Result::Worked, converted[*winner]});
}

/// A reversal beats any conversion; then an active beats a passive; then the higher level wins.
Winner breakTie(const Table& table) {
  constexpr int activeRank = 10;
  constexpr int reversalRank = 100;
  const Claimants breakers{{tieBreakerOf(table, Seat::A), tieBreakerOf(table, Seat::B)}};
  Per<Seat, std::optional<Odds>> converted;
  Per<Seat, int> claims;
  for (const Seat seat : every<Seat>()) {
    if (!breakers[seat]) continue;
    const Context attempt(table, seat, *breakers[seat]);
    const Odds odds = oddsOf(attempt);
    if (!table.dice.decides(odds.value)) {
      // A passive that misses is its owner's business: the opponent may not know that it is there.
      attempt.emit(EffectFired{seat, Result::Failed, odds},
                   isDeclared(attempt) ? Audience::Both : only(seat));
    } else if (isBlocked(attempt, Tag::TieAlteration)) {
      continue;
    } else if (isTurned(attempt, Tag::TieAlteration)) {
      claims[opposite(seat)] = reversalRank;
    } else {
      converted[seat] = odds;
      claims[seat] = std::max(claims[seat], attempt.effect().level + (isDeclared(attempt) ? activeRank : 0));
    }
  }
  const Winner winner = higherOf(claims);
  reportConversions(table, breakers, converted, winner);
  for (const Seat seat : every<Seat>()) {
    if (breakers[seat])
      reportAttempt(Context(table, seat, *breakers[seat]), winner == seat && claims[seat] != reversalRank);
  }
  return winner;
}

/// The loser's effect in that role, if there is a loser and they have one.
std::optional<Context> losersEffect(const Table& table, Winner winner, Role role) {
  const std::optional<EffectId> effect = winner ? inRole(table, opposite(*winner), role) : std::nullopt;
  if (!effect) return std::nullopt;
  return Context(table, opposite(*winner), *effect);
}

Resolution decide(const Table& table) {
  contestSkills(table, {Seat::A, Seat::B});
  turnInsights(table);
  turnHints(table);
  const Per<Seat, Throw> picks{{*table[Seat::A].thisRound.pick, *table[Seat::B].thisRound.pick}};
  if (const auto forcers = claimantsIn(table, Role::ForcesWin))
    return settleClaims(table, *forcers, picks, forceWin);

  const std::optional<Claimants> gambles = claimantsIn(table, Role::Gambles);
  Resolution result = gambles ? settleClaims(table, *gambles, picks, gamble) : settleThrows(table, picks);

  if (const auto rescue = losersEffect(table, result.winner, Role::Rescues)) {
    const bool worked = rollAndReport(*rescue);
    reportAttempt(*rescue, worked);
    if (worked) result.winner.reset();
  } else if (!result.winner && !gambles) {
    result.winner = breakTie(table);
  }

  if (const auto replay = losersEffect(table, result.winner, Role::Replays)) {
    replay->announce();
    result.erased = true;
  }
  if (const auto finisher = result.winner ? inRole(table, *result.winner, Role::EndsMatch) : std::nullopt) {
    Context(table, *result.winner, *finisher).announce();
    result.endsMatch = true;
  }
  return result;
}

}  // namespace

Resolution resolve(const Table& table) {
  const Resolution result = decide(table);
  explainSpending(table, result);
  return result;
}

}  // namespace srps
