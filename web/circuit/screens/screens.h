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
Screen galleryScreen();
Screen historyScreen();
Screen wardrobeDialog();
Screen codeDialog();
/// What that code or link holds, with a button that plays it, or else why it is none.
Screen invitationDialog(const Circuit& mode, std::string_view code);
Screen dailyDialog();
/// The preview of a pack, which the player takes or leaves as `chosen`.
using ChosenRules = std::shared_ptr<std::shared_ptr<const CustomRules>>;
Screen rulePackDialog(std::shared_ptr<const CustomRules> rules, ChosenRules chosen);

// hands/
enum class Errand : std::uint8_t {
  Arrange,
  PlaceNewRing,  ///< the last in the pouch
  Hone,
  Fuse,
};
Screen editorScreen(Errand errand);
/// The radar, relics, crew, packs and mastery.
Screen kitDialog();
Screen pathsScreen();

// run/
Screen boutScreen();
Screen mapScreen();
Screen rewardScreen();
Screen relicScreen();
Screen masteryScreen();
Screen eventScreen();
Screen recruitScreen();
Screen restScreen();
Screen forgeScreen();
Screen portalsScreen();
Screen endingScreen();
Screen cardScreen();

}  // namespace srps::web::circuit
