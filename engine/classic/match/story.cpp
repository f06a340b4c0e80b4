#include "classic/match/story.h"

#include "classic/match/summary.h"
#include "core/text.h"

namespace srps {

Message finalScore(const Score& score, MatchFormat format, Seat own) {
  if (isKnockout(score, format)) return msgIn("knockout", "KO");
  return Message::verbatim(concat(score[own], "-", score[opposite(own)]));
}

std::optional<MatchStory> storyOf(const MatchLog& log, MatchFormat format) {
  std::optional<Seat> winner;
  Per<Seat, Score> lowPoints;
  for (const MatchEvent& event : log) {
    if (const auto* ended = event.as<MatchEnded>()) winner = ended->winner;
    if (event.as<MatchRestarted>() != nullptr) lowPoints = {};
    const auto* settled = event.as<RoundSettled>();
    for (const Seat seat : every<Seat>()) {
      if (settled != nullptr && leadOf(settled->score, seat) < leadOf(lowPoints[seat], seat))
        lowPoints[seat] = settled->score;
    }
  }
  if (!winner) return std::nullopt;
  const Score score = scoreOf(log);
  return MatchStory{*winner, score, lowPoints[*winner], isKnockout(score, format)};
}

}  // namespace srps
