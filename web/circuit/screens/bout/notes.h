#pragma once

#include "circuit/screens/common/chrome.h"

namespace srps::web::circuit {

/// What to know before a choice, in strips from the top of `flow`: the foe's temper and habit, and then the
/// most pressing of the rest.
void drawNotes(const Circuit& mode, Ui& ui, Rect& flow, Keep declared, bool isJoined);

}  // namespace srps::web::circuit
