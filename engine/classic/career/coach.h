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

struct SpokenBox {
  std::optional<Expression> expression;  ///< empty for narration
  Message text;
};

/// The cue's boxes with their placeholders filled in. One that would award no points is left out.
std::vector<SpokenBox> scriptOf(const Content& content, const Cue& cue, const std::string& playerName);

}  // namespace srps
