#pragma once

#include <span>

#include "classic/career/events.h"

// When Jessie speaks. She changes nothing in the rules, so bots, and players who turn her off, never call
// this.
namespace srps {

/// Queues the beats for an action that took the career on from phase `before`, in the order in which they are
/// to be heard. A one-shot is recorded as it is queued.
void cueBeats(const Content& content, Career& career, CareerPhase before,
              std::span<const CareerEvent> events);

/// The ids of the tutorials among her one-shots.
std::vector<std::string> lessonsIn(const CoachMemory& memory);

struct SpokenBox {
  std::optional<Expression> expression;  ///< empty for narration
  Message text;
  std::vector<std::string> pointsAt{};
};

/// The cue's boxes with their placeholders filled in. One that would award no points is left out.
std::vector<SpokenBox> scriptOf(const Content& content, const Cue& cue, const std::string& playerName);

/// What she says to a newcomer who has sparred, and has no name yet.
std::vector<SpokenBox> meetingScript(const Content& content);

}  // namespace srps
