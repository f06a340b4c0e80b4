#pragma once

#include <cstdint>
#include <vector>

#include "career/career.h"
#include "core/dice.h"

namespace srps {

enum class Bot : std::uint8_t { Random };
constexpr auto namesOf(Bot) { return names("random"); }

/// One of `legal`, which is not empty.
CareerAction chooseAction(Bot bot, const std::vector<CareerAction>& legal, Dice& dice);

}  // namespace srps
