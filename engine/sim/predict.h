#pragma once

#include <span>
#include <vector>

#include "content/content.h"
#include "core/dice.h"

namespace srps {

/// What `strategy` would have thrown in each round of one endless match against `person`, having seen only
/// the earlier rounds. It never switches, and no run of ties makes it throw at random.
std::vector<Throw> replayStrategy(const Content& content, Strategy strategy, std::span<const Throw> person,
                                  Dice& dice);

}  // namespace srps
