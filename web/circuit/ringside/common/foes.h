#pragma once

#include "circuit/ringside/ringside.h"

namespace srps::web::circuit {

/// A foe's name, rank, life, element, temper and any rule of its own.
void foeRows(Ui& ui, Rect& flow, const Arena& arena, const Kit& kit, int life);

}  // namespace srps::web::circuit
