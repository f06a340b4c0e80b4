#pragma once

#include "screens/game.h"

// Every screen and dialog. Each is defined in the file of its name, in the folder of its group.
namespace srps::web {

// front/
Screen titleScreen();
/// `onEnd` leaves it.
Screen introScreen(std::function<void(Game&)> onEnd);
Screen newAccountScreen();
Screen signInScreen();
Screen resetPasswordScreen();
Screen charactersScreen();
Screen newCharacterScreen();
Screen settingsDialog();

// training/
Screen treeChoiceScreen();
Screen skillTreeScreen();

// season/
Screen preSeasonScreen();
Screen bracketScreen();
Screen tournamentSummaryScreen();
Screen celebrationScreen();
Screen seasonSummaryScreen();
Screen standingsScreen();
Screen careerEndScreen();

// match/
Screen versusScreen();
Screen matchScreen();
Screen matchResultScreen();

// records/
Screen menuDialog();
Screen careerScreen();
Screen trophyCaseScreen();
Screen rankingsScreen();
Screen fullFieldScreen();

// jessie/
/// The screen, with Jessie speaking over it whenever she has something to say.
Screen withJessie(Screen screen);

/// Shows the screen of the chosen career's phase, after any changes already asked for.
void showCareer(Game& game);

/// Takes an action that moves the career to its next phase, and shows that.
void advance(Game& game, const CareerAction& action = Proceed{});

}  // namespace srps::web
