#pragma once

#include "circuit/ringside/bout/notes.h"
#include "circuit/ringside/bout/stage.h"

// A bout's screen, put together.
namespace srps::web::circuit {

/// The parts of the screen. The notes stand above the controls, or on a short phone over the scene.
struct BoutPlaces {
  explicit BoutPlaces(Ui& ui);

  Rect bar;
  Rect scene;
  Rect status;
  Rect panel;  ///< all that is neither of those
  Rect notes;
  Rect controls;
  bool areNotesOnScene = false;
};

/// All but the controls, while a choice is being made. Returns the room that is left under the notes, if any.
Rect drawBout(Ringside& mode, Ui& ui, const BoutPlaces& places, const Standoff& standoff,
              const std::vector<Note>& notes);

enum class Showing : std::uint8_t { Playing, Skipped, Over };
/// The whole screen, as a round plays out from `start`. It draws nothing once that is over.
Showing playBack(Ringside& mode, Ui& ui, const PlayedRound& round, double start);

}  // namespace srps::web::circuit
