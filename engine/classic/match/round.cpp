#include "classic/match/round.h"

#include "classic/match/cooldowns.h"
#include "classic/match/counters.h"
#include "classic/match/in_force.h"
#include "classic/match/letdowns.h"
#include "classic/match/loot.h"
#include "classic/match/resolution.h"
#include "classic/strategy/strategies.h"

namespace srps {
namespace {

void prepareStrategies(const Table& table) {
  const MatchState& state = table.state;
  for (const Seat seat : every<Seat>()) {
    SeatState& own = table[seat];
    const Situation situation{state.round, leadOf(state.score, seat), state.format.playersLeft};
    if (prepareStrategy(own.playbook, own.memory, situation, table.dice)) {
      table.emit({StrategySwitched{seat, currentStrategy(own.playbook, own.memory)}, only(seat)});
    }
  }
}

void score(const Table& table, const Resolution& result) {
  MatchState& state = table.state;
  if (result.winner) ++state.score[*result.winner];
  state.straightTies = result.winner ? 0 : state.straightTies + 1;
  table.emit({RoundSettled{result.winner, state.score}});
  for (const Seat seat : every<Seat>()) {
    SeatState& own = table[seat];
    own.lastOutcome = outcomeFor(seat, result.winner);
    own.winStreak = own.lastOutcome == Outcome::Win ? own.winStreak + 1 : 0;
    if (result.winner) own.lossStreak = own.lastOutcome == Outcome::Loss ? own.lossStreak + 1 : 0;
    const auto opposing =
        result.reveal.forShow ? std::nullopt : std::optional(result.reveal.throws[opposite(seat)]);
    remember(table.content.strategies, own.memory,
             {result.reveal.throws[seat], opposing, own.lastOutcome, leadOf(state.score, seat)});
  }
}

void passTime(const Table& table, Seat seat) {
  tickCooldowns(table.content, table[seat]);
  std::vector<Running>& running = table[seat].kit.running;
  for (auto item = running.begin(); item != running.end();) {
    ++item->age;
    item = throwsLeft(Context(table, seat, item->effect)).value_or(1) > 0 ? std::next(item)
                                                                          : running.erase(item);
  }
}

void endMatch(const Table& table, Seat winner) {
  table.state.phase = MatchPhase::Over;
  explainUnneeded(table);
  discloseDeceptions(table);
  table.emit({MatchEnded{winner}});
}

void finishRound(const Table& table) {
  MatchState& state = table.state;
  const Resolution result = resolve(table);
  state.isReplay = result.erased;
  if (result.erased) {
    table.emit({RoundSettled{result.winner, state.score, true}});
    beginRound(table);
    return;
  }

  score(table, result);
  for (const Seat seat : every<Seat>()) runHooks(table, seat, &Hooks::scored);
  if (result.winner && !result.endsMatch) rollRoundDrops(table, *result.winner);
  if (result.winner && (result.endsMatch || state.score[*result.winner] >= state.format.winsNeeded)) {
    endMatch(table, *result.winner);
    return;
  }
  for (const Seat seat : every<Seat>()) passTime(table, seat);
  ++state.round;
  beginRound(table);
}

}  // namespace

void beginRound(const Table& table) {
  MatchState& state = table.state;
  state.phase = MatchPhase::Selection;
  state.turn = Seat::B;
  state.suspended = false;
  for (SeatState& seat : state.seats.values) {
    seat.thisRound.delay = std::exchange(seat.thisRound, {}).delay;  // still owed, if this is a replay
    stopRunning(table.content, seat.kit, Scope::Round);
  }
  table.emit({RoundBegan{state.round}});
  prepareStrategies(table);
  for (const Seat seat : every<Seat>()) runHooks(table, seat, &Hooks::roundBegins);
}

void passTurn(const Table& table) {
  MatchState& state = table.state;
  if (state.phase == MatchPhase::Selection && state.turn == Seat::A) {
    state.phase = MatchPhase::GutCheck;
    for (const Seat seat : every<Seat>()) runHooks(table, seat, &Hooks::hints);
  } else if (state.phase == MatchPhase::GutCheck && state.turn == Seat::B) {
    finishRound(table);
  } else {
    state.turn = opposite(state.turn);
  }
}

}  // namespace srps
