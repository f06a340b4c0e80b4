#pragma once

#include "classic/strategy/oracle_mixture.h"
#include "games.h"

namespace srps::oracle {

/// Weights under which the people's throws are likeliest. The fit is seeded, but in floating point, so
/// another compiler may give slightly different ones.
Weights fit(std::span<const Game> games);

}  // namespace srps::oracle
