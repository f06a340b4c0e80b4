#pragma once

#include "classic/match/events.h"
#include "text/message.h"

// The shape of a finished match.
namespace srps {

/// Whether it was won in one throw before either side had the rounds that it takes. Its score then says
/// nothing of who won.
constexpr bool isKnockout(const Score& score, MatchFormat format) {
  return score[Seat::A] < format.winsNeeded && score[Seat::B] < format.winsNeeded;
}

/// "3-1", with that seat's first, or "KO".
Message finalScore(const Score& score, MatchFormat format, Seat own);

struct MatchStory {
  static constexpr int comebackDeficit = 2;

  Seat winner = Seat::A;
  Score score;
  Score lowPoint;  ///< when the winner was furthest behind, since any restart
  bool isKnockout = false;

  bool isComeback() const { return -leadOf(lowPoint, winner) >= comebackDeficit; }
  bool isSweep() const { return !isKnockout && score[winner] > 1 && score[opposite(winner)] == 0; }
};

/// Empty unless the match has ended.
std::optional<MatchStory> storyOf(const MatchLog& log, MatchFormat format);

}  // namespace srps
