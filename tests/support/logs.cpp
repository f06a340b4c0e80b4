#include "support/logs.h"

#include "core/text.h"
#include "support/careers.h"

namespace srps::test {

EffectId effectNamed(std::string_view id) { return content().findEffect(id).value(); }

MatchRecord matchOf(CompetitorId opponent, std::string_view rounds, const MatchLog& opening) {
  MatchRecord match{1, 1, 4, opponent, false, {}, {1000, 1000}, {}};
  const auto throwOf = [](char letter) { return static_cast<Throw>(std::string_view("RPS").find(letter)); };
  int round = 0;
  for (const std::string_view pair : split(rounds, ' ')) {
    match.events.push_back({RoundBegan{++round}});
    if (round == 1) match.events.insert(match.events.end(), opening.begin(), opening.end());
    const Outcome outcome = outcomeOf(throwOf(pair[0]), throwOf(pair[1]));
    match.won = outcome == Outcome::Win;
    RoundSettled settled;
    if (outcome != Outcome::Tie) ++match.score[settled.winner.emplace(match.won ? playerSeat : rivalSeat)];
    settled.score = match.score;
    match.events.push_back({ThrowsRevealed{{{throwOf(pair[0]), throwOf(pair[1])}}}});
    match.events.push_back({settled});
  }
  return match;
}

MatchLog readOf(Strategy strategy, bool isTrue) {
  const EffectId scan = effectNamed("MIND.1.1.1");
  MatchLog events;
  if (!isTrue) events.push_back({EffectFired{playerSeat, Result::Failed}, Audience::Nobody, scan});
  events.push_back(
      {StrategyRead{playerSeat, strategy, Odds::plain(Chance::percent(90))}, only(playerSeat), scan});
  return events;
}

}  // namespace srps::test
