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
             int step = 4);
Run runAt(Phase phase, std::string_view school = "MIND");
/// With those keys of its save changed, as a JSON merge patch.
Run changed(const Run& run, std::string_view patch);
/// The "hands" of such a patch, from rings as for `handOf`.
std::string handsJson(std::string_view left, std::string_view right = "");

/// Begins a run with the profile's own terms, whose id is its seed.
void begin(Profile& profile, std::uint64_t seed, int school = 0);

}  // namespace srps::circuit::test
