#pragma once

#include "circuit/screens/circuit.h"

namespace srps::web::circuit {

/// The run's code, as a button that shares its link. A run under a rule pack has none.
void shareButton(const Circuit& mode, Ui& ui, Rect& flow);

}  // namespace srps::web::circuit
