#pragma once

#include "circuit/screens/circuit.h"

namespace srps::web::circuit {

/// As the run left them: blazing, fallen dark or, without `blazes`, plain.
void drawFinalHands(const Circuit& mode, Ui& ui, Rect area, bool isLarge, std::optional<bool> blazes);

}  // namespace srps::web::circuit
