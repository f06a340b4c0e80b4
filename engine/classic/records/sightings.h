#pragma once

#include "classic/career/state.h"

// What the player has seen of a rival in a match.
namespace srps {

/// The events that the player saw.
MatchLog visibleIn(const MatchLog& log);

/// The rival's skills that those events name.
SkillSet skillsWitnessed(const Content& content, const MatchLog& log);

/// Whether the event at `index` is a read that was wrong, which only the whole log can tell.
bool isFalseRead(const MatchLog& log, std::size_t index);

}  // namespace srps
