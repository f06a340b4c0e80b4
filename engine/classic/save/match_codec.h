#pragma once

#include "classic/career/state.h"
#include "json/archive.h"

namespace srps::codec {

void stream(Archive& archive, RandomStream& value);
/// A list of two, seat A's first.
void score(Archive& archive, Score& value);
/// A list of three: Rock, Paper, Scissors.
void throwCounts(Archive& archive, ThrowCounts& counts);
struct MatchCodec {
  const Content& content;

  void operator()(Archive& archive, LiveMatch& match) const;

  // Its parts.
  void operator()(Archive& archive, SeatState& seat) const;
  void operator()(Archive& archive, SeatRound& thisRound) const;
  void operator()(Archive& archive, Insight& insight) const;
  void operator()(Archive& archive, Loot::Offer& offer) const;
  void operator()(Archive& archive, Deception& deception) const;
};

}  // namespace srps::codec
