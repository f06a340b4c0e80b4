#pragma once

#include <istream>
#include <vector>

#include "classic/strategy/oracle_exchange.h"

namespace srps::oracle {

/// One person's recorded match.
using Game = std::vector<Exchange>;

/// A game a line, as `srps predict` takes them. Throws std::runtime_error at a line that is not one.
std::vector<Game> readGames(std::istream& in);

}  // namespace srps::oracle
