#pragma once

#include <ostream>

#include "games.h"

namespace srps::oracle {

constexpr std::size_t foldCount = 10;

/// Plays the real `Oracle` against each game with weights fitted to the other folds, and prints its scores.
/// There are at least `foldCount` games.
void crossValidate(std::span<const Game> games, std::ostream& out);

}  // namespace srps::oracle
