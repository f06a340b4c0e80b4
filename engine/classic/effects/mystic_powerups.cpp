#include "classic/effects/common.h"
#include "classic/effects/families.h"
#include "classic/match/cooldowns.h"
#include "classic/match/in_force.h"
#include "classic/match/letdowns.h"
#include "classic/match/round.h"
#include "classic/match/throws.h"

namespace srps {
namespace {

Verdict needsNoForcedWinYet(const Query& item) {
  if (inRole(item.content, item.state, item.seat, Role::ForcesWin))
    return Refusal{msg("This round is already yours.")};
  return {};
}

void dizzy(const Context& item) { scramble(item, opposite(item.seat), Lock::Yes); }

void hiccupOnItsRounds(const Context& item) {
  if (item.state.round % std::max(item.number(Number::Round), 1) != 0) return;
  item.announce();
  dizzy(item);
}

void rewind(const Context& item) {
  resetCooldowns(item.content, item.self());
  item.rival().thisRound.delay += item.number(Number::Rounds);
}

bool hasOneToSlow(const Query& item) { return !roundActivesOf(item.content, item.opponent()).empty(); }

void rewindNow(const Context& item) {
  if (!hasOneCooling(item) && !hasOneToSlow(item)) reportLetdown(item, Letdown::NoCooldowns);
  rewind(item);
}

void rewindOnItsRound(const Context& item) {
  if (item.state.round != item.number(Number::Round) || item.state.isReplay) return;
  item.announce();
  rewind(item);
}

bool hasMatchesToCome(const Query& item) { return item.state.format.playersLeft > 2; }

bool hasItsRoundToCome(const Query& item) {
  return hasMatchesToCome(item) || item.state.round < item.number(Number::Round);
}

bool hasEarlyRoundsToCome(const Query& item) {
  return hasMatchesToCome(item) || item.state.round <= item.number(Number::Rounds);
}

template <bool (*HasRoundsToCome)(const Query&)>
Verdict needsRoundsToCome(const Query& item) {
  return require(HasRoundsToCome(item),
                 msg("It would do nothing: its rounds are past, and no match follows."));
}

void slowEverySkill(const Context& item) {
  if (!hasOneToSlow(item)) reportLetdown(item, Letdown::NoCooldowns);
  for (const EffectId skill : roundActivesOf(item.content, item.opponent()))
    holdBack(item.content, item.rival(), skill, item.number(Number::Rounds));
}

Verdict lockEarlyItems(const Query& item, const Effect& opposing) {
  if (opposing.isSkill() || item.state.round > item.number(Number::Rounds)) return {};
  return Refusal{msg("Your items are padlocked in the early rounds.")};
}

// Taking a person's throws as well would leave them nothing to do, so on them it is brief and spares the
// throws.

Verdict forbidEverything(const Query&, const Effect&) {
  return Refusal{msg("Your mind is a blank: no skills or items.")};
}

std::optional<int> briefOnAPerson(const Query& item) {
  return item.opponent().kind == SeatKind::Player ? std::optional(item.number(Number::Count)) : std::nullopt;
}

void blankAnNpc(const Context& item) {
  if (item.opponent().kind == SeatKind::Npc) scramble(item, opposite(item.seat), Lock::No);
}

Verdict needsSomethingToUndo(const Query& item) {
  if (item.state.round == 1) return Refusal{msg("The match has only just begun.")};
  // Streak rewards could otherwise pay for the next policy, without end.
  return require(!item.own().hasRestarted, msg("You can restart a match only once."));
}

bool isTrailing(const Query& item) { return leadOf(item.state.score, item.seat) < 0; }

void resetSeat(const Content& content, SeatState& seat) {
  resetCooldowns(content, seat);
  seat.winStreak = seat.lossStreak = seat.coinsCalled = seat.thisRound.delay = 0;
  seat.lastOutcome = Outcome::Tie;
  seat.memory.roundsBeforeWipe = seat.memory.leadAtWipe = 0;
  for (const EffectId skill : seat.kit.skills) {
    SkillState& state = stateOf(content, seat.kit, skill);
    state.spent = false;
    if (content[skill].cooldown == Cooldown{CooldownUnit::Matches, 1}) state.wait = 0;
  }
}

void forgetEverything(const Content& content, SeatState& seat) {
  stopRunning(content, seat.kit, Scope::Match);
  seat.memory = {};  // with what they knew of earlier matches, until this one is over
  seat.hasRead = false;
  seat.witnessed = {};
  for (const EffectId skill : seat.kit.skills) {
    if (content[skill].scope <= Scope::Match) stateOf(content, seat.kit, skill).tally = 0;
  }
}

/// The cooldown of a skill that was declared for this throw is reset with the rest.
void reportRefund(const Context& item) {
  const SeatRound& thisRound = item.own().thisRound;
  if (!thisRound.armed) return;
  const Context skill(item.table, item.seat, *thisRound.active);
  skill.emit(EffectFired{item.seat, Result::Refunded}, only(item.seat));
}

void reportLosses(const Context& item) {
  const Seat victim = opposite(item.seat);
  const SeatState& rival = item.opponent();
  if (rival.thisRound.armed)
    reportLetdown(Context(item.table, victim, *rival.thisRound.active), Letdown::Undone, item.id);
  for (const Running& running : rival.kit.running) {
    if (item.content[running.effect].scope <= Scope::Match)
      reportLetdown(Context(item.table, victim, running.effect), Letdown::Undone, item.id);
  }
}

/// Begins a round, with the holder's one-round items carried into it.
void beginRoundKeepingItems(const Context& item) {
  std::vector<Running> carried = item.own().kit.running;
  std::erase_if(carried, [&](const Running& each) { return item.content[each.effect].scope > Scope::Round; });
  beginRound(item.table);
  for (const Running& each : carried) {
    item.self().kit.running.push_back(each);
    if (const auto hook = item.content[each.effect].hooks->takesEffect)
      hook(Context(item.table, item.seat, each.effect));
  }
}

void restart(const Context& item) {
  item.emit(MatchRestarted{item.seat});
  reportRefund(item);
  reportLosses(item);
  MatchState& state = item.table.state;
  state.score = {};
  state.round = 1;
  state.straightTies = 0;
  state.isReplay = false;
  for (SeatState& seat : state.seats.values) resetSeat(item.content, seat);
  item.self().hasRestarted = true;
  forgetEverything(item.content, item.rival());
  beginRoundKeepingItems(item);
}

constexpr std::array mysticPowerupBehaviours{
    Behaviour{"force_win", {.role = Role::ForcesWin, .refusal = needsNoForcedWinYet}},
    Behaviour{"replay", {.role = Role::Replays}},
    Behaviour{"dizzy", {.needsThrows = true, .takesEffect = dizzy}},
    Behaviour{"hiccup", {.roundBegins = hiccupOnItsRounds, .takesEffect = hiccupOnItsRounds}},
    Behaviour{"rewind", {.isWorthwhile = hasOneCooling, .takesEffect = rewindNow}},
    Behaviour{"timed_rewind",
              {.futility = needsRoundsToCome<hasItsRoundToCome>,
               .isWorthwhile = hasItsRoundToCome,
               .roundBegins = rewindOnItsRound}},
    Behaviour{"slow",
              {.role = Role::SlowsCooldowns, .isWorthwhile = hasOneToSlow, .takesEffect = slowEverySkill}},
    Behaviour{"padlock",
              {.futility = needsRoundsToCome<hasEarlyRoundsToCome>,
               .isWorthwhile = hasEarlyRoundsToCome,
               .forbids = lockEarlyItems}},
    Behaviour{"blank",
              {.forbids = forbidEverything,
               .lifespan = briefOnAPerson,
               .roundBegins = blankAnNpc,
               .takesEffect = blankAnNpc}},
    Behaviour{"restart",
              {.instant = true,
               .refusal = needsSomethingToUndo,
               .isWorthwhile = isTrailing,
               .takesEffect = restart}},
    Behaviour{"delivery", {.matchBegins = payRewards}},
};

}  // namespace

Family mysticPowerups() { return mysticPowerupBehaviours; }

}  // namespace srps
