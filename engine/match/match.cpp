#include "match/match.h"

#include "core/visit.h"
#include "match/round.h"
#include "strategy/strategies.h"

namespace srps {

void startMatch(const Table& table, MatchFormat format, const Per<Seat, Contender>& contenders) {
  table.state = {};
  table.state.format = format;
  for (const Seat seat : every<Seat>()) {
    table.state.seats[seat].playbook = contenders[seat].playbook;
    table.state.seats[seat].memory.seenEarlier = contenders[seat].opposingThrowsEarlier;
  }
  beginRound(table);
}

Verdict judge(const MatchState& state, Seat seat, const MatchAction& action) {
  if (state.phase == MatchPhase::Over) return Refusal{"The match is over."};
  if (state.turn != seat) return Refusal{"It is not your turn."};
  return visitWith(
      action,
      [&](Pick) -> Verdict {
        if (state.phase != MatchPhase::Selection) return Refusal{"Your throw is locked in."};
        return {};
      },
      [&](Ready) -> Verdict {
        if (state.phase != MatchPhase::GutCheck) return Refusal{"Pick a throw first."};
        return {};
      });
}

std::vector<MatchAction> legalActions(const MatchState& state, Seat seat) {
  std::vector<MatchAction> actions{Pick{Throw::Rock}, Pick{Throw::Paper}, Pick{Throw::Scissors}, Ready{}};
  std::erase_if(actions, [&](const MatchAction& action) { return judge(state, seat, action).has_value(); });
  return actions;
}

Verdict apply(const Table& table, Seat seat, const MatchAction& action) {
  if (const Verdict refused = judge(table.state, seat, action)) return refused;
  if (const auto* pick = std::get_if<Pick>(&action)) {
    table.state.seats[seat].pick = pick->sign;
    table.emit({ThrowPicked{seat, pick->sign}, only(seat), Cause::Choice});
  }
  passTurn(table);
  return {};
}

Throw strategyThrow(const Table& table, Seat seat) {
  // Two fixed strategies could otherwise tie for ever.
  if (table.state.straightTies >= table.content.match.tiesBeforeRandom) return table.dice.anyThrow();
  const SeatState& own = table.state.seats[seat];
  return chooseThrow(table.content.strategies, currentStrategy(own.playbook, own.memory), own.memory,
                     table.dice);
}

}  // namespace srps
