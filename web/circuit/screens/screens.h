#pragma once

#include "circuit/screens/circuit.h"

// The Circuit's screens. Each is defined in the file of its name.
namespace srps::web::circuit {

/// Once the changes already asked for are made, shows the screen of the run's phase.
void showRun(Circuit& mode, Transition transition = Transition::Wipe);

// front/
Screen doorScreen();
Screen menuDialog();
Screen guideScreen();

// bout/
Screen boutScreen();
/// The foes' cards and rings, and the player's conditions.
Screen inspectScreen(Seat first);
Screen logScreen();

// hands/
enum class Errand : std::uint8_t {
  Arrange,
  PlaceNewRing,  ///< the last in the pouch
  Hone,
};
Screen editorScreen(Errand errand);

// run/
Screen mapScreen();
Screen rewardScreen();
Screen restScreen();
Screen forgeScreen();
Screen portalsScreen();
Screen endingScreen();

}  // namespace srps::web::circuit
