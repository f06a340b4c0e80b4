#include "match/round.h"

#include "strategy/strategies.h"

namespace srps {
namespace {

void prepareStrategies(const Table& table) {
  MatchState& state = table.state;
  for (const Seat seat : every<Seat>()) {
    SeatState& own = state.seats[seat];
    const Situation situation{state.round, leadOf(state.score, seat), state.format.playersLeft};
    if (prepareStrategy(own.playbook, own.memory, situation, table.dice)) {
      table.emit({StrategySwitched{seat, currentStrategy(own.playbook, own.memory)}, only(seat)});
    }
  }
}

std::optional<Seat> winnerOf(const Per<Seat, Throw>& throws) {
  const Outcome outcome = outcomeOf(throws[Seat::A], throws[Seat::B]);
  if (outcome == Outcome::Tie) return std::nullopt;
  return outcome == Outcome::Win ? Seat::A : Seat::B;
}

void settle(const Table& table, const Per<Seat, Throw>& throws, std::optional<Seat> winner) {
  MatchState& state = table.state;
  if (winner) ++state.score[*winner];
  state.straightTies = winner ? 0 : state.straightTies + 1;
  table.emit({RoundSettled{winner, state.score}});
  for (const Seat seat : every<Seat>()) {
    remember(table.content.strategies, state.seats[seat].memory,
             {throws[seat], throws[opposite(seat)], outcomeFor(seat, winner), leadOf(state.score, seat)});
  }
}

void resolveRound(const Table& table) {
  MatchState& state = table.state;
  const Per<Seat, Throw> throws{{*state.seats[Seat::A].pick, *state.seats[Seat::B].pick}};
  table.emit({ThrowsRevealed{throws}});
  const std::optional<Seat> winner = winnerOf(throws);
  settle(table, throws, winner);

  if (winner && state.score[*winner] >= state.format.winsNeeded) {
    state.phase = MatchPhase::Over;
    table.emit({MatchEnded{*winner}});
  } else {
    beginRound(table);
  }
}

}  // namespace

void beginRound(const Table& table) {
  MatchState& state = table.state;
  ++state.round;
  state.phase = MatchPhase::Selection;
  state.turn = Seat::B;
  for (SeatState& seat : state.seats.values) seat.pick.reset();
  table.emit({RoundBegan{state.round}});
  prepareStrategies(table);
}

void passTurn(const Table& table) {
  MatchState& state = table.state;
  if (state.phase == MatchPhase::Selection && state.turn == Seat::A) {
    state.phase = MatchPhase::GutCheck;
  } else if (state.phase == MatchPhase::GutCheck && state.turn == Seat::B) {
    resolveRound(table);
  } else {
    state.turn = opposite(state.turn);
  }
}

}  // namespace srps
