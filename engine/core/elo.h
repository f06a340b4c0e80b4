#pragma once

#include "core/chance.h"

namespace srps {

/// 1 / (1 + 10^((opposing - own) / 400)). The two sides' chances add up to exactly 100%.
Chance expectedScore(int own, int opposing);

/// K times the surprise, rounded to the nearest point.
int eloChange(int own, int opposing, bool won, int k);

}  // namespace srps
