#pragma once

#include "circuit/run/view.h"

namespace srps::circuit {

/// Whether a run that has been read, with each value in its range, agrees with itself and can be played on.
bool isSound(Sight sight);

}  // namespace srps::circuit
