#include "classic/match/resolution.h"

#include "classic/match/activation.h"
#include "classic/match/counters.h"
#include "classic/match/in_force.h"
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

/// Has each seat that holds `role` make a claim with it. Empty if neither does.
template <class Claim>
std::optional<Per<Seat, int>> claimsIn(const Table& table, Role role, Claim claim) {
  std::optional<Per<Seat, int>> claims;
  for (const Seat seat : every<Seat>()) {
    const std::optional<EffectId> effect = inRole(table, seat, role);
    if (!effect) continue;
    if (!claims) claims.emplace();
    (*claims)[seat] = claim(Context(table, seat, *effect));
  }
  return claims;
}

int forceWin(const Context& effect) {
  effect.announce();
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
Per<Seat, Throw> bestThrows(const Table& table, Per<Seat, Throw> throws) {
  const Per<Seat, std::vector<ExtraThrow>> extras{
      {extraThrowsOf(table, Seat::A), extraThrowsOf(table, Seat::B)}};
  for (const Seat seat : every<Seat>()) {
    if (!extras[opposite(seat)].empty()) continue;
    for (const ExtraThrow& extra : extras[seat]) {
      const Outcome outcome = outcomeOf(extra.sign, throws[opposite(seat)]);
      if (outcome < extra.countsFrom || outcome <= outcomeOf(throws[seat], throws[opposite(seat)])) continue;
      throws[seat] = extra.sign;
      Context(table, seat, extra.source).announce();
    }
  }
  return throws;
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

/// A reversal beats any conversion; then an active beats a passive; then the higher level wins.
Winner breakTie(const Table& table) {
  constexpr int activeRank = 10;
  constexpr int reversalRank = 100;
  const Per<Seat, std::optional<EffectId>> breakers{
      {tieBreakerOf(table, Seat::A), tieBreakerOf(table, Seat::B)}};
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
      attempt.emit(EffectFired{seat, Result::Worked, odds});
      claims[seat] = std::max(claims[seat], attempt.effect().level + (isDeclared(attempt) ? activeRank : 0));
    }
  }
  const Winner winner = higherOf(claims);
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
  const Per<Seat, Throw> picks{{*table[Seat::A].thisRound.pick, *table[Seat::B].thisRound.pick}};
  if (const auto forced = claimsIn(table, Role::ForcesWin, forceWin))
    return {throwsForShow(picks, *forced), higherOf(*forced)};

  const auto gambles = claimsIn(table, Role::Gambles, gamble);
  Resolution result{gambles ? throwsForShow(picks, *gambles) : ThrowsRevealed{bestThrows(table, picks)}};
  result.winner = winnerOf(result.reveal.throws);

  if (const auto rescue = losersEffect(table, result.winner, Role::Rescues)) {
    if (rollAndReport(*rescue)) result.winner.reset();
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
  // The story opens with the throws, though which throws are shown is known only at its end.
  const std::size_t opening = table.log != nullptr ? table.log->size() : 0;
  table.emit({ThrowsRevealed{}});
  const Resolution result = decide(table);
  if (table.log != nullptr) (*table.log)[opening].what = result.reveal;
  return result;
}

}  // namespace srps
