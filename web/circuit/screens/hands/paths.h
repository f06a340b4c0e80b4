#pragma once

#include "circuit/screens/circuit.h"

namespace srps::web::circuit {

bool canStudy(const Circuit& mode);
/// Each path with the steps that have been taken and those that come next, after Jessie's suggestion.
void pathRows(Circuit& mode, Ui& ui, Rect& flow);

}  // namespace srps::web::circuit
