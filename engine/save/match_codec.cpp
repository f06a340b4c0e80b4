#include "save/match_codec.h"

#include "content/common_codecs.h"
#include "save/packed_log.h"

namespace srps::codec {
namespace {

void strategyMemory(Archive& archive, StrategyMemory& memory) {
  archive.field("seen", memory.seen, throwCounts);
  archive.field("seenEarlier", memory.seenEarlier, throwCounts);
  archive.field("recent", memory.recent, arrayOf(name));
  archive.field("throwsMade", memory.throwsMade, count);
  archive.field("winningThrow", memory.winningThrow, orNull(name));
  archive.field("chosenThrow", memory.chosenThrow, orNull(name));
  archive.field("tilted", memory.tilted, flag);
  archive.field("switched", memory.switched, flag);
}

void seatState(Archive& archive, SeatState& seat) {
  playbookKeys(archive, seat.playbook);
  archive.field("memory", seat.memory, strategyMemory);
  archive.field("pick", seat.pick, orNull(name));
}

}  // namespace

void stream(Archive& archive, RandomStream& value) {
  std::uint64_t state = value.state();
  word(archive, state);
  value = RandomStream(state);
}

void score(Archive& archive, Score& value) { arrayOf(Between{0, 9})(archive, value.values); }

void throwCounts(Archive& archive, ThrowCounts& counts) {
  forEachName(Between{0, 1'000'000})(archive, counts);
}

void liveMatch(Archive& archive, LiveMatch& match) {
  MatchState& state = match.state;
  archive.field("winsNeeded", state.format.winsNeeded, Between{1, 9});
  archive.field("playersLeft", state.format.playersLeft, Between{2, 64});
  archive.field("round", state.round, count);
  archive.field("phase", state.phase, name);
  archive.field("turn", state.turn, name);
  archive.field("score", state.score, score);
  archive.field("straightTies", state.straightTies, count);
  archive.field("seats", state.seats, forEachName(seatState));
  archive.field("stream", match.stream, stream);
  archive.field("events", match.log, packedLog);
}

}  // namespace srps::codec
