#include "classic/records/replay.h"

#include "classic/records/sightings.h"

namespace srps {

Replay replayOf(const MatchLog& log) {
  // How far the latest throw has got. One whose events are not all there makes no step.
  enum class Stage : std::uint8_t { None, Begun, Revealed, Settled };
  Stage stage = Stage::None;
  Replay replay;
  for (std::size_t index = 0; index < log.size(); ++index) {
    const MatchEvent& event = log[index];
    if (!event.isVisibleTo(playerSeat)) continue;
    if (event.as<RoundBegan>() != nullptr) {
      if (stage == Stage::Settled) replay.throwEnds.push_back(replay.events.size());
      stage = Stage::Begun;
    }
    if (event.as<ThrowsRevealed>() != nullptr && stage == Stage::Begun) stage = Stage::Revealed;
    if (event.as<RoundSettled>() != nullptr && stage == Stage::Revealed) stage = Stage::Settled;
    if (isFalseRead(log, index)) replay.falseReads.push_back(replay.events.size());
    replay.events.push_back(event);
  }
  if (stage == Stage::Settled) replay.throwEnds.push_back(replay.events.size());
  return replay;
}

}  // namespace srps
