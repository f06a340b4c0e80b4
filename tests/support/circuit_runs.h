#pragma once

#include <functional>

#include "circuit/sim/bots.h"
#include "support/circuit.h"

namespace srps::circuit::test {

std::string bytesOf(Run run);
/// Throws DataError if it is not sound.
Run runFrom(std::string_view bytes);

/// The first run of that school and step in which a bot gets to a point. Each seed is tried in turn.
Run runWhere(const std::function<bool(const RunView&)>& isThere, std::string_view school = "MIND",
             int step = 3);

}  // namespace srps::circuit::test
