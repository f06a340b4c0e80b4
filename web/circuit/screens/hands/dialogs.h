#pragma once

#include "circuit/screens/circuit.h"

// What the editor asks before it changes a ring or a stance.
namespace srps::web::circuit {

Screen gildDialog(Place place);
/// It also closes the editor, if the rings are fused.
Screen fuseDialog(Fuse fusing);
/// The choice of stances for that sign, or with only one, its working.
Screen stanceDialog(Circuit& mode, Side side, Throw sign);

}  // namespace srps::web::circuit
