#pragma once

#include "circuit/ringside/ringside.h"

// What a bout opens to. Each is defined in the file of its name.
namespace srps::web::circuit {

/// Each fighter's card, conditions and rings.
App::Screen inspectScreen(Ringside& mode, Seat first);
/// One round at a time, starting with the latest.
App::Screen logScreen(Ringside& mode);

}  // namespace srps::web::circuit
