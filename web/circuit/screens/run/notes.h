#pragma once

#include "circuit/ringside/bout/notes.h"
#include "circuit/screens/circuit.h"

namespace srps::web::circuit {

/// The foe's temper and habit, and then the most pressing of the rest.
std::vector<Note> notesOf(const Circuit& mode, const Choosing& choosing);
/// What a warning has pushed out of those.
std::vector<Note> asidesOf(const Circuit& mode);

}  // namespace srps::web::circuit
